package robusta.nnue;

/**
 * The arithmetic of {@link SmallLayers}; {@code bucket} is where a bucket's floats start. Every implementation gives the
 * same bits: each float sum has one fixed order, and whatever is summed across lanes is an integer.
 */
public interface LayerKernel {
    /** The first layer adds this many pairs of products in 16 bits, which wrap, before it widens the two sums. */
    int PAIRS_PER_RUN = 16;

    /** Adding this to a small float leaves it rounded to an integer in the low bits. */
    float ROUNDER = 0x1.8p23f;

    /** What one step of the first layer's sum is worth. */
    float FIRST_STEP = 1f / (SmallLayers.PRODUCT_ONE * SmallLayers.FIRST_WEIGHT_ONE);

    /** Clamps each sum of a view to 0-255, and multiplies it by its partner in the other half. */
    void multiplyHalves(short[] sums, int view, int[] products, int target, int width);

    void firstLayer(int[] products, short[] weights, int row, float[] floats, int bucket, float[] units);

    void secondLayer(float[] floats, int bucket, float[] units);

    /** The output, without its bias. Each term is rounded by itself. */
    int lastLayer(float[] floats, int bucket, float[] units);
}
