package robusta.tablebase;

import java.util.Arrays;
import robusta.chess.Bitboard;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/**
 * Gives each position its index in one part of a table. The men are listed in the part's order and cut into groups;
 * each group's placement is one digit of a mixed-radix number.
 */
final class Indexer {
    private static final int PAWN_SQUARES = 48;

    private final int[] pieces;
    private final int coloursWithPawns;
    private final int[] groupEnds;
    private final long[] weights;
    private final long size;

    /** {@code places} holds the digit place of the head and, if both colours have pawns, that of the other pawns. */
    Indexer(int[] pieces, long material, int slot, int[] places) {
        this.pieces = pieces;
        coloursWithPawns = Material.coloursWithPawns(material);
        for (int colour = 0, at = 0; colour < coloursWithPawns; colour++) {
            DamagedTableException.require(Piece.type(pieces[at]) == Piece.PAWN, "its pawns are out of order");
            at += Material.count(material, pieces[at]);
        }
        int pawnlessHead = Material.uniqueMen(material) >= 3 ? 3 : 2;
        groupEnds = cutIntoGroups(pieces, coloursWithPawns > 0 ? Material.count(material, pieces[0]) : pawnlessHead);
        weights = new long[groupEnds.length];
        long product = 1;
        for (int group : groupsByPlace(places, groupEnds.length)) {
            weights[group] = product;
            product *= range(group, slot);
        }
        size = product;
    }

    private static int[] cutIntoGroups(int[] pieces, int headMen) {
        int[] ends = new int[pieces.length];
        int groups = 0;
        for (int end = headMen; end <= pieces.length; end++) {
            if (end == headMen || end == pieces.length || pieces[end] != pieces[end - 1]) {
                ends[groups++] = end;
            }
        }
        return Arrays.copyOf(ends, groups);
    }

    /** The groups from the least significant up: those without a given place fill the free ones in list order. */
    private static int[] groupsByPlace(int[] places, int groups) {
        int[] order = new int[groups];
        Arrays.fill(order, -1);
        for (int group = 0; group < places.length; group++) {
            int place = places[group];
            DamagedTableException.require(place < groups && order[place] < 0, "its groups are out of order");
            order[place] = group;
        }
        for (int place = 0, next = places.length; place < groups; place++) {
            if (order[place] < 0) {
                order[place] = next++;
            }
        }
        return order;
    }

    private long range(int group, int slot) {
        if (group == 0) {
            return coloursWithPawns > 0 ? PawnHead.range(slot, groupEnds[0]) : PawnlessHead.range(groupEnds[0]);
        }
        int before = groupEnds[group - 1];
        return Binomials.choose(
                (isOtherPawns(group) ? PAWN_SQUARES : Square.COUNT) - before, groupEnds[group] - before);
    }

    private boolean isOtherPawns(int group) {
        return group == 1 && coloursWithPawns == 2;
    }

    /** The number of indexes. */
    long size() {
        return size;
    }

    int firstPiece() {
        return pieces[0];
    }

    /** {@code swap} is 1 to exchange the colours first, else 0. {@code squares} is scratch space. */
    long index(Position position, int swap, int[] squares) {
        listSquares(position, swap, squares);
        long head = coloursWithPawns > 0
                ? PawnHead.digit(squares, pieces.length, groupEnds[0])
                : PawnlessHead.digit(squares, pieces.length, groupEnds[0]);
        long index = head * weights[0];
        long taken = setOf(squares, 0, groupEnds[0]);
        for (int group = 1; group < groupEnds.length; group++) {
            long men = setOf(squares, groupEnds[group - 1], groupEnds[group]);
            index += weights[group] * digit(men, isOtherPawns(group) ? taken | Bitboard.RANK_1 : taken);
            taken |= men;
        }
        return index;
    }

    private void listSquares(Position position, int swap, int[] squares) {
        long unlisted = Bitboard.ALL;
        for (int i = 0; i < pieces.length; i++) {
            long equalMen = position.pieces(Piece.colour(pieces[i]) ^ swap, Piece.type(pieces[i]));
            int square = Bitboard.first(equalMen & unlisted);
            unlisted ^= Bitboard.of(square);
            squares[i] = Square.relative(swap, square);
        }
    }

    private static long setOf(int[] squares, int start, int end) {
        long set = 0;
        for (int i = start; i < end; i++) {
            set |= Bitboard.of(squares[i]);
        }
        return set;
    }

    /** Numbers a placement of equal men among the squares that are not taken. */
    private static long digit(long men, long taken) {
        long digit = 0;
        int counted = 0;
        for (long rest = men; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int freeBelow = Long.bitCount(~taken & (Long.lowestOneBit(rest) - 1));
            digit += Binomials.choose(freeBelow, ++counted);
        }
        return digit;
    }
}
