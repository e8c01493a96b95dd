package robusta.book.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The games and points of each move in each position, in an open hash table. A slot's place depends on the position's
 * key alone, so all its moves lie between that place and the next empty slot.
 */
final class MoveCounts {
    record Count(int move, int games, int points) {}

    private static final int FIRST_SLOTS = 1 << 10;

    private long[] keys = new long[FIRST_SLOTS];
    private char[] moves = new char[FIRST_SLOTS];
    /** 0 in an empty slot. */
    private int[] games = new int[FIRST_SLOTS];

    private int[] points = new int[FIRST_SLOTS];
    private int size;

    void clear() {
        Arrays.fill(games, 0);
        size = 0;
    }

    /** The number of different moves, over all positions. */
    int size() {
        return size;
    }

    void add(long key, char move, int newPoints) {
        if (2 * size >= keys.length) {
            grow();
        }
        add(key, move, 1, newPoints);
    }

    private void add(long key, char move, int newGames, int newPoints) {
        int slot = home(key);
        while (games[slot] != 0 && (keys[slot] != key || moves[slot] != move)) {
            slot = next(slot);
        }
        if (games[slot] == 0) {
            keys[slot] = key;
            moves[slot] = move;
            points[slot] = 0;
            size++;
        }
        games[slot] += newGames;
        points[slot] += newPoints;
    }

    private void grow() {
        long[] oldKeys = keys;
        char[] oldMoves = moves;
        int[] oldGames = games;
        int[] oldPoints = points;
        keys = new long[2 * oldKeys.length];
        moves = new char[keys.length];
        games = new int[keys.length];
        points = new int[keys.length];
        size = 0;
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldGames[slot] != 0) {
                add(oldKeys[slot], oldMoves[slot], oldGames[slot], oldPoints[slot]);
            }
        }
    }

    /** A position's key for each move that has so many games, at least one. They are sorted as signed numbers. */
    long[] keysOfMoves(int minGames) {
        long[] found = new long[size];
        int count = 0;
        for (int slot = 0; slot < keys.length; slot++) {
            if (games[slot] >= minGames) {
                found[count++] = keys[slot];
            }
        }
        Arrays.sort(found, 0, count);
        return Arrays.copyOf(found, count);
    }

    /** A position's moves that have so many games. */
    List<Count> movesOf(long key, int minGames) {
        List<Count> found = new ArrayList<>(1);
        for (int slot = home(key); games[slot] != 0; slot = next(slot)) {
            if (keys[slot] == key && games[slot] >= minGames) {
                found.add(new Count(moves[slot], games[slot], points[slot]));
            }
        }
        return found;
    }

    private int home(long key) {
        return (int) key & (keys.length - 1);
    }

    private int next(int slot) {
        return (slot + 1) & (keys.length - 1);
    }
}
