package robusta.chess;

/** A bitboard is a long: a set of squares, one bit each. */
public final class Bitboard {
    public static final long ALL = -1L;
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = FILE_A << 7;
    public static final long RANK_1 = 0xFFL;
    public static final long RANK_8 = RANK_1 << 56;
    public static final long LIGHT_SQUARES = 0x55AA55AA55AA55AAL;

    private Bitboard() {}

    public static long of(int square) {
        return 1L << square;
    }

    public static boolean contains(long squares, int square) {
        return ((squares >>> square) & 1) != 0;
    }

    /** The lowest square of the set, or {@link Square#NONE} if it is empty. */
    public static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }

    /** The highest square of a set that is not empty. */
    public static int last(long squares) {
        return 63 - Long.numberOfLeadingZeros(squares);
    }

    public static long withoutFirst(long squares) {
        return squares & (squares - 1);
    }

    public static boolean hasSeveral(long squares) {
        return withoutFirst(squares) != 0;
    }

    /** A rank counted from this colour's side, 0 being its back rank. */
    public static long relativeRank(int colour, int rank) {
        return RANK_1 << Square.relative(colour, rank << 3);
    }

    /** Every square moved one rank towards the opponent. The last rank must be empty, as it is of pawns. */
    public static long forward(int colour, long squares) {
        return Long.rotateLeft(squares, 8 - 16 * colour);
    }
}
