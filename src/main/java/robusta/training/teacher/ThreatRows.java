package robusta.training.teacher;

import static robusta.training.teacher.PieceRows.WIDTH;

import java.nio.ByteBuffer;
import java.util.Arrays;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Square;
import robusta.nnue.Aligned;

/** Stockfish 18's weights for each attack of one piece on another. In a view, the viewer's pieces are White's. */
final class ThreatRows {
    static final int COUNT = 79_856;

    /** One more row, of zeros, for the attacks that the network ignores. */
    static final int NONE = COUNT;

    static final int ROW_SHORTS = WIDTH / 2;

    /** By attacker: the initials of the types that it has rows for. */
    private static final String[] TARGETS = {"PNR", "PNBRQK", "PNBRK", "PNBRK", "PNBRQK", "PNBR"};

    private static final long[] REACH = new long[Piece.COUNT * Square.COUNT];
    private static final int[] ROWS_BEFORE_SQUARE = new int[Piece.COUNT * Square.COUNT];
    private static final int[] FIRST_ROW = new int[Piece.COUNT * Piece.COUNT];

    /** Memory is the limit, so weights stay bytes: a unit's, plus 128, in the low half, and its partner's in the high. */
    final short[] weights = Aligned.shorts((COUNT + 1) * ROW_SHORTS);

    final int[] material = new int[(COUNT + 1) * HeadWeights.BUCKETS];

    static {
        Arrays.fill(FIRST_ROW, NONE);
        int row = 0;
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            for (int type = Piece.PAWN; type <= Piece.KING; type++) {
                row = numberRows(Piece.of(colour, type), row);
            }
        }
    }

    ThreatRows(ByteBuffer body) {
        byte[] bytes = new byte[WIDTH];
        for (int row = 0; row < COUNT; row++) {
            body.get(bytes);
            for (int i = 0; i < ROW_SHORTS; i++) {
                weights[offset(row) + i] = (short) ((bytes[ROW_SHORTS + i] << 8) | (bytes[i] + 128));
            }
        }
        Arrays.fill(weights, offset(NONE), offset(NONE + 1), (short) 128);
    }

    static int offset(int row) {
        return Aligned.SHORTS + row * ROW_SHORTS;
    }

    private static int numberRows(int attacker, int firstRow) {
        int perTarget = 0;
        for (int square = 0; square < Square.COUNT; square++) {
            boolean onEdgeRank = Bitboard.contains(Bitboard.RANK_1 | Bitboard.RANK_8, square);
            long reach = Piece.type(attacker) == Piece.PAWN && onEdgeRank ? 0 : attacks(attacker, square, 0);
            REACH[attacker * Square.COUNT + square] = reach;
            ROWS_BEFORE_SQUARE[attacker * Square.COUNT + square] = perTarget;
            perTarget += Long.bitCount(reach);
        }
        int row = firstRow;
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            for (char initial : TARGETS[Piece.type(attacker)].toCharArray()) {
                FIRST_ROW[attacker * Piece.COUNT + Piece.of(colour, "PNBRQK".indexOf(initial))] = row;
                row += perTarget;
            }
        }
        return row;
    }

    static long attacks(int piece, int square, long occupied) {
        return Piece.type(piece) == Piece.PAWN
                ? Attacks.pawn(Piece.colour(piece), square)
                : Attacks.of(Piece.type(piece), square, occupied);
    }

    /** Pieces of one type attack each other both ways, so only the attack from the higher square has a row. */
    static int row(int attacker, int from, int target, int to) {
        int first = FIRST_ROW[attacker * Piece.COUNT + target];
        boolean mutual = Piece.type(attacker) == Piece.type(target)
                && (attacker != target || Piece.type(attacker) != Piece.PAWN);
        if (first == NONE || (mutual && from < to)) {
            return NONE;
        }
        int origin = attacker * Square.COUNT + from;
        return first + ROWS_BEFORE_SQUARE[origin] + Long.bitCount(REACH[origin] & (Bitboard.of(to) - 1));
    }
}
