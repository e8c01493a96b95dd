package robusta.chess;

/** The squares that pieces attack, and the lines between squares. Masked indices spare the bounds checks. */
public final class Attacks {
    private static final long[] PAWN = new long[2 * Square.COUNT];
    private static final long[] KNIGHT = new long[Square.COUNT];
    private static final long[] KING = new long[Square.COUNT];
    private static final long[] DIAGONALS = new long[Square.COUNT];
    private static final long[] STRAIGHTS = new long[Square.COUNT];
    private static final long[] BETWEEN = new long[Square.COUNT * Square.COUNT];
    private static final long[] LINE = new long[Square.COUNT * Square.COUNT];

    static {
        int[][] knightSteps = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
        for (int square = 0; square < Square.COUNT; square++) {
            PAWN[square] = Slides.from(square, new int[][] {{-1, 1}, {1, 1}}, Bitboard.ALL);
            PAWN[Square.COUNT + square] = Slides.from(square, new int[][] {{-1, -1}, {1, -1}}, Bitboard.ALL);
            KNIGHT[square] = Slides.from(square, knightSteps, Bitboard.ALL);
            KING[square] = queen(square, Bitboard.ALL);
            DIAGONALS[square] = bishop(square, 0);
            STRAIGHTS[square] = rook(square, 0);
            fillLines(square, Piece.BISHOP);
            fillLines(square, Piece.ROOK);
        }
    }

    private Attacks() {}

    private static void fillLines(int from, int slider) {
        for (long targets = of(slider, from, 0); targets != 0; targets = Bitboard.withoutFirst(targets)) {
            int to = Bitboard.first(targets);
            long ends = Bitboard.of(from) | Bitboard.of(to);
            BETWEEN[pair(from, to)] = of(slider, from, ends) & of(slider, to, ends);
            LINE[pair(from, to)] = (of(slider, from, 0) & of(slider, to, 0)) | ends;
        }
    }

    private static int pair(int first, int second) {
        return ((first << 6) | second) & 4095;
    }

    public static long pawn(int colour, int square) {
        return PAWN[((colour << 6) | square) & 127];
    }

    /** Every square that a set of pawns attacks. */
    public static long pawns(int colour, long pawns) {
        long ahead = Bitboard.forward(colour, pawns);
        return ((ahead & ~Bitboard.FILE_A) >>> 1) | ((ahead & ~Bitboard.FILE_H) << 1);
    }

    public static long knight(int square) {
        return KNIGHT[square & 63];
    }

    public static long bishop(int square, long occupied) {
        return Sliders.bishop(square, occupied);
    }

    public static long rook(int square, long occupied) {
        return Sliders.rook(square, occupied);
    }

    public static long queen(int square, long occupied) {
        return Sliders.bishop(square, occupied) | Sliders.rook(square, occupied);
    }

    public static long king(int square) {
        return KING[square & 63];
    }

    /** The attacks of any type but a pawn. */
    public static long of(int type, int square, long occupied) {
        return switch (type) {
            case Piece.KNIGHT -> knight(square);
            case Piece.BISHOP -> bishop(square, occupied);
            case Piece.ROOK -> rook(square, occupied);
            case Piece.QUEEN -> queen(square, occupied);
            default -> king(square);
        };
    }

    /** A bishop's attacks on an empty board. */
    public static long diagonals(int square) {
        return DIAGONALS[square & 63];
    }

    /** A rook's attacks on an empty board. */
    public static long straights(int square) {
        return STRAIGHTS[square & 63];
    }

    /** The squares strictly between two on a rank, file or diagonal; otherwise none. */
    public static long between(int first, int second) {
        return BETWEEN[pair(first, second)];
    }

    /** The whole rank, file or diagonal through two squares; otherwise none. */
    public static long line(int first, int second) {
        return LINE[pair(first, second)];
    }
}
