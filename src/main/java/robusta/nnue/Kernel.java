package robusta.nnue;

/**
 * The network's arithmetic. Arguments named after rows and accumulators are offsets of {@code width} values in {@code
 * weights} and {@code sums}. Sums wrap at 16 bits, the same way in every implementation.
 */
public interface Kernel {
    /** "vector" with its size, or "scalar" with the reason. */
    String description();

    /** {@code target = source + added}. */
    void add(short[] sums, int target, int source, short[] weights, int added, int width);

    /** {@code target = source - removed}. */
    void sub(short[] sums, int target, int source, short[] weights, int removed, int width);

    /** {@code target = source + added - removed}: a quiet move. */
    void addSub(short[] sums, int target, int source, short[] weights, int added, int removed, int width);

    /** {@code target = source + added - removed - captured}: a capture. */
    void addSubSub(
            short[] sums, int target, int source, short[] weights, int added, int removed, int captured, int width);

    /**
     * {@code target = source}, with the {@link ByteRows} added and removed that {@code changes} lists for this colour's
     * view. Another row's length of {@code rows} must follow the last row.
     */
    void update(short[] sums, int target, int source, short[] rows, RowChanges changes, int colour, int width);

    /** The same kind of arithmetic, for finding a board's threats. */
    BoardKernel boards();

    /** The same kind of arithmetic, for a threat network's small layers. */
    LayerKernel layers();

    /** The output layer: {@code count} sums from {@code first} on, each clamped to 0-255, squared and weighted. */
    int output(short[] sums, int first, short[] weights, int row, int count);
}
