package robusta.nnue;

/**
 * A threat network's hidden weights take a byte each, since fetching rows is its largest cost. A short holds a unit of a
 * row's first half in its low byte, plus {@link #LOW_OFFSET}, and the same unit of the second half in its high byte.
 */
public final class ByteRows {
    public static final int MAX_WEIGHT = 127;

    /** A low byte that is never negative borrows nothing from the high one. */
    public static final int LOW_OFFSET = 128;

    private ByteRows() {}

    public static short pack(int low, int high) {
        return (short) ((high << Byte.SIZE) + low + LOW_OFFSET);
    }

    public static int low(short pair) {
        return (pair & 0xFF) - LOW_OFFSET;
    }

    public static int high(short pair) {
        return pair >> Byte.SIZE;
    }

    /** Where a view's row of an entry starts. */
    static int start(int entry, int colour, int width) {
        return Aligned.SHORTS + RowChanges.row(entry, colour) * (width >> 1);
    }
}
