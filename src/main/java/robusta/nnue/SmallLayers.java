package robusta.nnue;

/**
 * What follows a threat network's accumulators, with one thread's scratch space. Each view's halves are multiplied
 * pairwise; 16 units sum the products; each is clamped, and squared and clamped, to feed 32 more; and the output sums those
 * and the 16. Each bucket has its own weights.
 */
public final class SmallLayers {
    public static final int FIRST_UNITS = 16;
    public static final int SECOND_UNITS = 32;

    // What 1.0 is in the products, in the first layer's weights, and in the output.
    public static final int PRODUCT_ONE = 128;
    public static final int FIRST_WEIGHT_ONE = 192;
    public static final int OUTPUT_ONE = 1 << 14;

    // Where each kind of value starts in {@link #units}.
    public static final int CLAMPED = 0;
    public static final int SQUARED = CLAMPED + FIRST_UNITS;
    public static final int FIRST = SQUARED + FIRST_UNITS;
    public static final int SECOND = FIRST + FIRST_UNITS;
    public static final int UNITS = SECOND + SECOND_UNITS;

    // Where each kind of weight starts among a bucket's floats. The second layer's go by input, then unit.
    public static final int FIRST_BIASES = 0;
    public static final int SECOND_WEIGHTS = FIRST_BIASES + FIRST_UNITS;
    public static final int SECOND_BIASES = SECOND_WEIGHTS + FIRST * SECOND_UNITS;
    public static final int LAST_WEIGHTS = SECOND_BIASES + SECOND_UNITS;
    public static final int LAST_BIAS = LAST_WEIGHTS + UNITS - FIRST;

    /** A bucket's floats, padded to whole cache lines. */
    public static final int FLOATS = LAST_BIAS + 16;

    /** The last position's products, the mover's first, two to an int. */
    public final int[] products;

    /** The last position's activations. */
    public final float[] units = new float[UNITS];

    private final LayerKernel kernel;
    private final short[] weights;
    private final float[] floats;
    private final int firstWeights;
    private final int width;

    /** The arrays are laid out as a {@link ThreatNetwork}'s, from their {@link Aligned} starts. */
    public SmallLayers(Shape shape, short[] weights, float[] floats, Kernel kernel) {
        this.kernel = kernel.layers();
        this.weights = weights;
        this.floats = floats;
        firstWeights = Aligned.SHORTS + shape.hiddenShorts();
        width = shape.width();
        products = new int[width / 2];
    }

    /** Where a first-layer weight lies among its bucket's: two neighbouring inputs feed all the units side by side. */
    public static int firstWeightIndex(int input, int unit) {
        return (input / 2 * FIRST_UNITS + unit) * 2 + input % 2;
    }

    /** The output for the accumulators at these offsets. */
    public int output(short[] sums, int mover, int opponent, int bucket) {
        int own = Aligned.WORDS + bucket * FLOATS;
        kernel.multiplyHalves(sums, mover, products, 0, width);
        kernel.multiplyHalves(sums, opponent, products, width / 4, width);
        kernel.firstLayer(products, weights, firstWeights + bucket * FIRST_UNITS * width, floats, own, units);
        kernel.secondLayer(floats, own, units);
        return kernel.lastLayer(floats, own, units) + (int) (floats[own + LAST_BIAS] * OUTPUT_ONE);
    }
}
