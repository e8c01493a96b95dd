package robusta.nnue;

import java.nio.ShortBuffer;
import robusta.chess.Colour;

/**
 * A network whose only inputs are the pieces, with one output layer. The hidden layer has no biases: a view always holds
 * its own king, whose row serves as one.
 */
public final class PieceNetwork implements Network {
    /** What 1.0 is in hidden weights and sums. */
    public static final int HIDDEN_ONE = 255;

    /** What 1.0 is in output weights. */
    public static final int OUTPUT_ONE = 64;

    /** The largest output weight whose product with {@link #HIDDEN_ONE} fits 16 bits. */
    public static final int MAX_OUTPUT_WEIGHT = 127;

    /** What 1.0 is in the output layer's total and its biases. */
    public static final int TOTAL_ONE = HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE;

    private final Shape shape;
    private final int scale;
    private final short[] weights;
    private final int[] outputBiases;

    /**
     * {@code source} holds the hidden rows, then each bucket's output weights for the mover and for the opponent.
     * {@code scale} is the evaluation that an output of 1.0 stands for.
     */
    public PieceNetwork(Shape shape, int scale, ShortBuffer source, int[] outputBiases) {
        this.shape = shape;
        this.scale = scale;
        this.outputBiases = outputBiases.clone();
        this.weights = Aligned.shorts(shape.hiddenWeights() + 2 * shape.outputWeights());
        source.get(weights, Aligned.SHORTS, shape.hiddenWeights() + shape.outputWeights());
        for (int i = outputRow(0, Colour.WHITE); i < outputRow(0, Colour.BLACK); i++) {
            if (Math.abs(weights[i]) > MAX_OUTPUT_WEIGHT) {
                throw new IllegalArgumentException(
                        "an output weight is " + weights[i] + ", beyond " + MAX_OUTPUT_WEIGHT);
            }
        }
        for (int bucket = 0; bucket < shape.outputBuckets(); bucket++) {
            swapForBlack(bucket);
        }
    }

    /** Accumulators lie White's first, whoever is to move, so Black gets a copy with the two halves swapped. */
    private void swapForBlack(int bucket) {
        int white = outputRow(bucket, Colour.WHITE);
        int black = outputRow(bucket, Colour.BLACK);
        System.arraycopy(weights, white, weights, black + shape.width(), shape.width());
        System.arraycopy(weights, white + shape.width(), weights, black, shape.width());
    }

    @Override
    public Evaluator evaluator(Kernel kernel) {
        return new PieceEvaluator(this, kernel);
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public int scale() {
        return scale;
    }

    public int outputBias(int bucket) {
        return outputBiases[bucket];
    }

    @Override
    public ShortBuffer weightBuffer() {
        return ShortBuffer.wrap(weights, Aligned.SHORTS, shape.hiddenWeights() + shape.outputWeights())
                .slice()
                .asReadOnlyBuffer();
    }

    short[] weights() {
        return weights;
    }

    int outputRow(int bucket, int mover) {
        return Aligned.SHORTS + shape.hiddenWeights() + mover * shape.outputWeights() + 2 * bucket * shape.width();
    }

    /** Turns the output layer's total into an evaluation. */
    int evaluation(int total, int bucket) {
        return (int) (((long) total + outputBiases[bucket]) * scale / TOTAL_ONE);
    }
}
