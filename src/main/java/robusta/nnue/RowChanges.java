package robusta.nnue;

/** The rows to add to an accumulator, and to take from it. An entry holds White's row in its low half, and Black's above. */
public class RowChanges {
    /** More than the inputs of a board with every square filled. */
    public static final int CAPACITY = 2048;

    /** Follows each list. A loop that runs up to it is not unrolled, which for so few rows would only add branches. */
    static final int END = -1;

    final int[] added = new int[CAPACITY];
    final int[] removed = new int[CAPACITY];
    int additions;
    int removals;

    public static int row(int entry, int colour) {
        return (entry >>> (16 * colour)) & 0xFFFF;
    }

    final void endLists() {
        added[additions] = END;
        removed[removals] = END;
    }

    public final int additions() {
        return additions;
    }

    /** Copies the added entries, and returns where they end. */
    public final int copyAdded(int[] into, int start) {
        System.arraycopy(added, 0, into, start, additions);
        return start + additions;
    }
}
