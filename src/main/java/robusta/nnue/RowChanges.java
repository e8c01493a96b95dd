package robusta.nnue;

/**
 * The rows to take from an accumulator, and after them those to add. An entry holds White's row in its low half, and
 * Black's above.
 */
public class RowChanges {
    /** More than the inputs of a board with every square filled. */
    public static final int CAPACITY = 2048;

    final int[] entries = new int[2 * CAPACITY];
    int removals;
    int count;

    public static int row(int entry, int colour) {
        return (entry >>> (16 * colour)) & 0xFFFF;
    }

    public final int additions() {
        return count - removals;
    }

    /** Copies the added entries, and returns where they end. */
    public final int copyAdded(int[] into, int start) {
        System.arraycopy(entries, removals, into, start, additions());
        return start + additions();
    }
}
