package robusta.lab.core;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;

/** Sorts and filters arrays of moves. */
public final class Moves {
    private Moves() {}

    /** The highest rank first. Equal moves keep their order. */
    public static int[] sorted(int[] moves, IntUnaryOperator rank) {
        long[] keys = new long[moves.length];
        for (int i = 0; i < moves.length; i++) {
            keys[i] = ((long) ~rank.applyAsInt(moves[i]) << Integer.SIZE) | i;
        }
        Arrays.sort(keys);
        int[] sorted = new int[moves.length];
        Arrays.setAll(sorted, i -> moves[(int) keys[i]]);
        return sorted;
    }

    public static int[] filtered(int[] moves, IntPredicate keep) {
        int[] kept = new int[moves.length];
        int count = 0;
        for (int move : moves) {
            if (keep.test(move)) {
                kept[count++] = move;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** Most valuable victim first, and for equal victims the least valuable attacker. */
    public static int victimRank(Position position, int move) {
        return See.gain(position, move) * Piece.TYPES - Piece.type(position.pieceAt(Move.from(move)));
    }
}
