package robusta.nnue;

/**
 * The rows to take from an accumulator, which end at the middle of the list, and those to add, which start there. An entry
 * holds White's row in its low half, and Black's above.
 */
public class RowChanges {
    /** More than the inputs of a board with every square filled. */
    public static final int CAPACITY = 2048;

    static final int MIDDLE = CAPACITY;

    final int[] entries = new int[2 * CAPACITY];
    int first = MIDDLE;
    int end = MIDDLE;

    public static int row(int entry, int colour) {
        return (entry >>> (16 * colour)) & 0xFFFF;
    }

    public final int additions() {
        return end - MIDDLE;
    }

    /** Copies the added entries, and returns where they end. */
    public final int copyAdded(int[] into, int start) {
        System.arraycopy(entries, MIDDLE, into, start, additions());
        return start + additions();
    }
}
