package robusta.training.fit;

import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import robusta.nnue.Aligned;

/** Weights with their AdamW state. Like every float array of the trainer, each starts at {@link #START}. */
final class Weights {
    static final int START = Aligned.WORDS;

    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final float MOMENTUM_DECAY = 0.9f;
    private static final float VARIANCE_DECAY = 0.999f;

    /** Gradients are sums over a batch. This is about one sample's, so a row seen once is not taken at full stride. */
    private static final float EPSILON = 1e-4f;

    /** Keeps the moments of unused rows from decaying into denormal numbers, which are slow. */
    private static final float DRIFT = 1e-15f;

    final int count;
    final float[] values;
    private final float[] momentum;
    private final float[] variance;

    private Weights(int count, float[] values, float[] momentum, float[] variance) {
        this.count = count;
        this.values = values;
        this.momentum = momentum;
        this.variance = variance;
    }

    static Weights plain(int count) {
        return new Weights(count, new float[START + count], new float[START + count], new float[START + count]);
    }

    static Weights aligned(int count) {
        return new Weights(count, Aligned.floats(count), Aligned.floats(count), Aligned.floats(count));
    }

    /** The learning rate of a step, counted from 0, corrected for the moments' start at zero. */
    static float unbiased(double rate, long step) {
        double variancePart = Math.sqrt(1 - Math.pow(VARIANCE_DECAY, step + 1.0));
        return (float) (rate * variancePart / (1 - Math.pow(MOMENTUM_DECAY, step + 1.0)));
    }

    List<float[]> arrays() {
        return List.of(values, momentum, variance);
    }

    /** Moves {@code length} weights, from the one at {@code first}, against the gradient, which is then zeroed. */
    void step(int first, int length, float[] gradient, float rate, float retained) {
        for (int i = START; i < START + length; i += FLOATS.length()) {
            FloatVector slope = FloatVector.fromArray(FLOATS, gradient, i).add(DRIFT);
            FloatVector mean = FloatVector.fromArray(FLOATS, momentum, first + i)
                    .mul(MOMENTUM_DECAY)
                    .add(slope.mul(1 - MOMENTUM_DECAY));
            FloatVector square = FloatVector.fromArray(FLOATS, variance, first + i)
                    .mul(VARIANCE_DECAY)
                    .add(slope.mul(slope).mul(1 - VARIANCE_DECAY));
            FloatVector.fromArray(FLOATS, values, first + i)
                    .mul(retained)
                    .sub(mean.mul(rate).div(square.sqrt().add(EPSILON)))
                    .intoArray(values, first + i);
            mean.intoArray(momentum, first + i);
            square.intoArray(variance, first + i);
            FloatVector.zero(FLOATS).intoArray(gradient, i);
        }
    }

    /** Copies these weights from, or back to, a band of columns of a matrix that is {@code width} wide. */
    void exchange(Weights whole, int width, int firstColumn, int columns, boolean back) {
        for (int array = 0; array < arrays().size(); array++) {
            float[] band = arrays().get(array);
            float[] matrix = whole.arrays().get(array);
            for (int row = 0; row < count / columns; row++) {
                int inBand = START + row * columns;
                int inMatrix = START + row * width + firstColumn;
                if (back) {
                    System.arraycopy(band, inBand, matrix, inMatrix, columns);
                } else {
                    System.arraycopy(matrix, inMatrix, band, inBand, columns);
                }
            }
        }
    }
}
