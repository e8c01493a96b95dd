package robusta.nnue;

import java.nio.FloatBuffer;
import java.nio.ShortBuffer;

/** A network that sees pieces, threats and pawn pairs ({@link InputRows}), and ends in {@link SmallLayers}. */
public final class ThreatNetwork implements Network {
    /** What 1.0 is in hidden weights and sums. */
    public static final int HIDDEN_ONE = 256;

    /** Far above any trained weight, and low enough that no sum becomes infinite. */
    private static final float MAX_FLOAT = 1000;

    private final Shape shape;
    private final int scale;
    private final short[] weights;
    private final float[] floats;

    /** Takes the weights, whose rows are {@link ByteRows}, in the order of {@link #weightBuffer} and {@link #floatBuffer}. */
    public ThreatNetwork(Shape shape, int scale, ShortBuffer weightSource, FloatBuffer floatSource) {
        this.shape = shape;
        this.scale = scale;
        weights = Aligned.shorts(weightCount());
        floats = Aligned.floats(floatCount());
        weightSource.get(weights, Aligned.SHORTS, weightCount());
        floatSource.get(floats, Aligned.WORDS, floatCount());
        for (int i = Aligned.WORDS; i < Aligned.WORDS + floatCount(); i++) {
            if (!(Math.abs(floats[i]) <= MAX_FLOAT)) { // NaN too
                throw new IllegalArgumentException("a weight is " + floats[i] + ", beyond " + MAX_FLOAT);
            }
        }
    }

    private int weightCount() {
        return shape.hiddenShorts() + shape.outputWeights();
    }

    private int floatCount() {
        return shape.outputBuckets() * SmallLayers.FLOATS;
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public int scale() {
        return scale;
    }

    @Override
    public ShortBuffer weightBuffer() {
        return ShortBuffer.wrap(weights, Aligned.SHORTS, weightCount()).slice().asReadOnlyBuffer();
    }

    public int hiddenWeight(int row, int unit) {
        int half = shape.width() / 2;
        short pair = weights[Aligned.SHORTS + row * half + unit % half];
        return unit < half ? ByteRows.low(pair) : ByteRows.high(pair);
    }

    /** Each bucket's {@link SmallLayers#FLOATS}. */
    public FloatBuffer floatBuffer() {
        return FloatBuffer.wrap(floats, Aligned.WORDS, floatCount()).slice().asReadOnlyBuffer();
    }

    @Override
    public Evaluator evaluator(Kernel kernel) {
        return new ThreatEvaluator(shape, scale, weights, new SmallLayers(shape, weights, floats, kernel), kernel);
    }
}
