package robusta.chess;

/**
 * A move is an int: bits 0-5 origin, 6-11 target, 12-15 kind. Sixteen bits, so it fits a table entry as it is.
 * Castling's target is the rook's square, which is unambiguous in Chess960 too.
 */
public final class Move {
    /** No move, and the null move: a1 to a1 is never legal. */
    public static final int NONE = 0;

    public static final int QUIET = 0;
    public static final int CASTLING = 1;
    public static final int CAPTURE = 4;
    public static final int EN_PASSANT = 5;

    private static final int PROMOTION = 8;

    private Move() {}

    public static int of(int from, int to, int kind) {
        return from | (to << 6) | (kind << 12);
    }

    /** A promotion to the given type; {@code kind} is {@link #QUIET} or {@link #CAPTURE}. */
    public static int promotion(int from, int to, int kind, int type) {
        return of(from, to, PROMOTION | kind | (type - Piece.KNIGHT));
    }

    public static int from(int move) {
        return move & 63;
    }

    public static int to(int move) {
        return (move >>> 6) & 63;
    }

    /** Origin and target as one number below 4,096, to index tables by. */
    public static int fromTo(int move) {
        return move & 4095;
    }

    public static int kind(int move) {
        return (move >>> 12) & 15;
    }

    public static boolean isCapture(int move) {
        return (move & (CAPTURE << 12)) != 0;
    }

    public static boolean isPromotion(int move) {
        return (move & (PROMOTION << 12)) != 0;
    }

    public static boolean isCastling(int move) {
        return kind(move) == CASTLING;
    }

    public static boolean isEnPassant(int move) {
        return kind(move) == EN_PASSANT;
    }

    /** A capture or a promotion to a queen. Every other move is quiet. */
    public static boolean isNoisy(int move) {
        return isCapture(move) || kind(move) == (PROMOTION | (Piece.QUEEN - Piece.KNIGHT));
    }

    public static int promotionType(int move) {
        return Piece.KNIGHT + (kind(move) & 3);
    }

    /** Where the captured piece stands: on the target, or beside it for en passant. */
    public static int victimSquare(int move) {
        return isEnPassant(move) ? to(move) ^ 8 : to(move);
    }

    /** Where the king ends up after this castling move. */
    public static int castledKing(int move) {
        return (from(move) & 56) | (to(move) > from(move) ? 6 : 2);
    }

    /** Where the rook ends up after this castling move. */
    public static int castledRook(int move) {
        return (from(move) & 56) | (to(move) > from(move) ? 5 : 3);
    }
}
