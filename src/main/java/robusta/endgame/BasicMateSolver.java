package robusta.endgame;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Square;

/** Solves a {@link BasicMate} backwards from the mates. Each team has bitboards of the lone king's squares. All lies outside the heap, which the hash table may have filled. */
final class BasicMateSolver {
    private final BasicMate ending;
    private final ByteBuffer distances;

    /** Where the lone king may not go. It may take a piece that is not guarded, and that is never a win. */
    private final LongBuffer guarded;

    // Where the lone king is beaten within the moves counted so far: with the team to move, and with itself to move.
    private final LongBuffer won;
    private final LongBuffer lost;

    /** Where the team has a move into {@link #lost}. */
    private final LongBuffer reached;

    private interface TeamStep {
        void take(int team, int king, int first, int second);
    }

    BasicMateSolver(BasicMate ending) {
        int teams = ending.teamCount();
        this.ending = ending;
        this.distances = ByteBuffer.allocateDirect(teams * Square.COUNT);
        this.guarded = bitboards(teams);
        this.won = bitboards(teams);
        this.lost = bitboards(teams);
        this.reached = bitboards(teams);
    }

    private static LongBuffer bitboards(int count) {
        return ByteBuffer.allocateDirect(count * Long.BYTES)
                .order(ByteOrder.nativeOrder())
                .asLongBuffer();
    }

    /** The moves to mate by team, then the lone king's square, with the team to move. */
    ByteBuffer solve() {
        forEachTeam(this::guard);
        int moves = 0;
        do {
            forEachTeam(this::takeBackMoves);
        } while (noteWins(++moves));
        return distances;
    }

    private void forEachTeam(TeamStep step) {
        for (long rest = ending.firstSquares; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            for (int king = 0; king < Square.COUNT; king++) {
                if (king != Bitboard.first(rest)) {
                    forEachSecond(step, king, Bitboard.first(rest));
                }
            }
        }
    }

    private void forEachSecond(TeamStep step, int king, int first) {
        long free = ending.secondSquares & ~((1L << king) | (1L << first));
        long rest = ending.secondType == BasicMate.ABSENT ? 1L << king : free;
        for (; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            step.take(ending.team(king, first, Bitboard.first(rest)), king, first, Bitboard.first(rest));
        }
    }

    private void guard(int team, int king, int first, int second) {
        long occupied = (1L << king) | (1L << first) | (1L << second);
        guarded.put(
                team,
                Attacks.king(king) | Attacks.of(ending.firstType, first, occupied) | secondAttacks(second, occupied));
    }

    private long secondAttacks(int second, long occupied) {
        return ending.secondType == BasicMate.ABSENT ? 0 : Attacks.of(ending.secondType, second, occupied);
    }

    /** Finds where every step of the lone king now loses, and marks the teams that can move there. */
    private void takeBackMoves(int team, int king, int first, int second) {
        long occupied = (1L << king) | (1L << first) | (1L << second);
        long legal = ~(occupied | Attacks.king(king));
        long notStalemate = guarded.get(team) | around(won.get(team));
        long newlyLost = legal & notStalemate & ~around(~(guarded.get(team) | won.get(team))) & ~lost.get(team);
        if (newlyLost == 0) {
            return;
        }
        lost.put(team, lost.get(team) | newlyLost);
        for (long from = Attacks.king(king) & ~occupied; from != 0; from = Bitboard.withoutFirst(from)) {
            reach(ending.team(Bitboard.first(from), first, second), from, newlyLost);
        }
        long firstOrigins = Attacks.of(ending.firstType, first, occupied) & ~occupied;
        for (long from = firstOrigins; from != 0; from = Bitboard.withoutFirst(from)) {
            reach(ending.team(king, Bitboard.first(from), second), from, newlyLost);
        }
        for (long from = secondAttacks(second, occupied) & ~occupied; from != 0; from = Bitboard.withoutFirst(from)) {
            reach(ending.team(king, first, Bitboard.first(from)), from, newlyLost);
        }
    }

    /** The lone king cannot have been in check, nor on the square that was left: the first of {@code from}. */
    private void reach(int earlierTeam, long from, long loneKings) {
        reached.put(
                earlierTeam,
                reached.get(earlierTeam) | (loneKings & ~(guarded.get(earlierTeam) | Long.lowestOneBit(from))));
    }

    /** Says whether there was a new one. */
    private boolean noteWins(int moves) {
        boolean found = false;
        for (int team = 0; team < won.capacity(); team++) {
            for (long fresh = reached.get(team) & ~won.get(team); fresh != 0; fresh = Bitboard.withoutFirst(fresh)) {
                distances.put(team * Square.COUNT + Bitboard.first(fresh), (byte) moves);
                found = true;
            }
            won.put(team, reached.get(team));
        }
        return found;
    }

    /** The squares a king's step away from any of these. */
    private static long around(long squares) {
        long sideways = ((squares & ~Bitboard.FILE_H) << 1) | ((squares & ~Bitboard.FILE_A) >>> 1);
        long wide = sideways | squares;
        return sideways | (wide << 8) | (wide >>> 8);
    }
}
