package robusta.nnue;

/** The rows to add to an accumulator, and to take from it. An entry holds White's row in its low half, and Black's above. */
public class RowChanges {
    /** More than the inputs of a board with every square filled. */
    public static final int CAPACITY = 2048;

    final int[] added = new int[CAPACITY];
    final int[] removed = new int[CAPACITY];
    int additions;
    int removals;

    public static int row(int entry, int colour) {
        return (entry >>> (16 * colour)) & 0xFFFF;
    }

    static int offset(int entry, int colour, int width) {
        return Aligned.SHORTS + row(entry, colour) * width;
    }

    public final void clear() {
        additions = 0;
        removals = 0;
    }

    /** Lists an entry as added if {@code arrived} is 1, and as removed if it is 0. */
    public final void note(int entry, int arrived) {
        added[additions] = entry;
        removed[removals] = entry;
        additions += arrived;
        removals += 1 - arrived;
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
