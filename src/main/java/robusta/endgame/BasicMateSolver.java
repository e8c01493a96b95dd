package robusta.endgame;

import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Square;

/** Solves a {@link BasicMate} backwards from the mates. Each team has bitboards of the lone king's squares. */
final class BasicMateSolver {
    private final BasicMate ending;
    private final byte[] distances;

    /** Where the lone king may not go. It may take a piece that is not guarded, and that is never a win. */
    private final long[] guarded;

    // Where the lone king is beaten within the moves counted so far: with the team to move, and with itself to move.
    private final long[] won;
    private final long[] lost;

    /** Where the team has a move into {@link #lost}. */
    private final long[] reached;

    private interface TeamStep {
        void take(int team, int king, int first, int second);
    }

    BasicMateSolver(BasicMate ending) {
        int teams = ending.teamCount();
        this.ending = ending;
        this.distances = new byte[teams * Square.COUNT];
        this.guarded = new long[teams];
        this.won = new long[teams];
        this.lost = new long[teams];
        this.reached = new long[teams];
    }

    /** The moves to mate by team, then the lone king's square, with the team to move. */
    byte[] solve() {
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
        guarded[team] =
                Attacks.king(king) | Attacks.of(ending.firstType, first, occupied) | secondAttacks(second, occupied);
    }

    private long secondAttacks(int second, long occupied) {
        return ending.secondType == BasicMate.ABSENT ? 0 : Attacks.of(ending.secondType, second, occupied);
    }

    /** Finds where every step of the lone king now loses, and marks the teams that can move there. */
    private void takeBackMoves(int team, int king, int first, int second) {
        long occupied = (1L << king) | (1L << first) | (1L << second);
        long legal = ~(occupied | Attacks.king(king));
        long notStalemate = guarded[team] | around(won[team]);
        long newlyLost = legal & notStalemate & ~around(~(guarded[team] | won[team])) & ~lost[team];
        if (newlyLost == 0) {
            return;
        }
        lost[team] |= newlyLost;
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
        reached[earlierTeam] |= loneKings & ~(guarded[earlierTeam] | Long.lowestOneBit(from));
    }

    /** Says whether there was a new one. */
    private boolean noteWins(int moves) {
        boolean found = false;
        for (int team = 0; team < won.length; team++) {
            for (long fresh = reached[team] & ~won[team]; fresh != 0; fresh = Bitboard.withoutFirst(fresh)) {
                distances[team * Square.COUNT + Bitboard.first(fresh)] = (byte) moves;
                found = true;
            }
            won[team] = reached[team];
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
