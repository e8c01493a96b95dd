package robusta.tablebase;

import robusta.chess.Bitboard;
import robusta.chess.Square;

/** Numbers the placements of the leading pawns, which head the square list of a table with pawns. */
final class PawnHead {
    /** A table with pawns has a slot for each of the leader's files, a to d. */
    static final int SLOTS = 4;

    private static final int PROMOTION_RANK = 7;

    private PawnHead() {}

    /** The leader's file, mirrored to a to d. The leader is the pawn nearest to an edge. */
    static int slot(long pawns) {
        int slot = SLOTS - 1;
        for (long rest = pawns; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            slot = Math.min(slot, edgeDistance(Bitboard.first(rest)));
        }
        return slot;
    }

    static long range(int slot, int pawns) {
        return placementsBelow(slot, PROMOTION_RANK, pawns);
    }

    /** Mirrors the list of {@code men} squares to put the leader on files a to d, and numbers its leading pawns. */
    static long digit(int[] squares, int men, int pawns) {
        int leader = squares[0];
        for (int i = 1; i < pawns; i++) {
            leader = priority(squares[i]) > priority(leader) ? squares[i] : leader;
        }
        int mirror = Square.file(leader) > 3 ? 7 : 0;
        for (int i = 0; i < men; i++) {
            squares[i] ^= mirror;
        }
        long priorities = 0;
        for (int i = 0; i < pawns; i++) {
            priorities |= 1L << priority(squares[i]);
        }
        long digit = placementsBelow(edgeDistance(leader), Square.rank(leader), pawns);
        for (int i = 1; i < pawns; i++) {
            digit += Binomials.choose(Bitboard.first(priorities), i);
            priorities = Bitboard.withoutFirst(priorities);
        }
        return digit;
    }

    /** How many placements have their leader on this file and below this rank. */
    private static long placementsBelow(int file, int rank, int pawns) {
        long placements = 0;
        for (int lower = 1; lower < rank; lower++) {
            placements += Binomials.choose(priority(Square.of(file, lower)), pawns - 1);
        }
        return placements;
    }

    /** Falls from 47 to 0 over a2, h2, a3, h3 and so on to e7. */
    private static int priority(int square) {
        return 47 - 12 * edgeDistance(square) - 2 * (Square.rank(square) - 1) - Square.file(square) / 4;
    }

    private static int edgeDistance(int square) {
        return Math.min(Square.file(square), 7 - Square.file(square));
    }
}
