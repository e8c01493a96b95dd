package robusta.training.fit;

import static robusta.training.fit.Weights.START;

import java.nio.ShortBuffer;
import java.util.List;
import java.util.Random;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.nnue.PieceNetwork;
import robusta.nnue.Shape;

/**
 * A {@link PieceNetwork} in floats. A hidden weight is the sum of its zone's own part and a part that all
 * zones share, so that rarely seen zones learn from the common ones.
 */
final class PieceModel extends Model {
    /** Room for the most output buckets, and a whole number of vectors. */
    static final int BIAS_SLOTS = 64;

    /** Output weights are small, so the network stores them doubled, at half the scale, to round them more finely. */
    private static final int OUTPUT_GAIN = 2;

    static final int OUTPUT_STEPS = OUTPUT_GAIN * PieceNetwork.OUTPUT_ONE;
    static final float MAX_OUTPUT_WEIGHT = PieceNetwork.MAX_OUTPUT_WEIGHT / (float) OUTPUT_STEPS;

    private static final double HIDDEN_SPREAD = 0.04;
    private static final double OUTPUT_SPREAD = 0.05;

    final Weights zoned;
    final Weights shared;
    final Weights output;
    final Weights biases = Weights.plain(BIAS_SLOTS);

    PieceModel(Shape shape) {
        super(shape);
        zoned = Weights.plain(shape.hiddenWeights());
        shared = Weights.plain(Shape.ROWS_PER_ZONE * shape.width());
        output = Weights.plain(shape.outputWeights());
    }

    @Override
    void randomise(long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < shared.count; i++) {
            shared.values[START + i] = (float) (random.nextGaussian() * HIDDEN_SPREAD);
        }
        // The buckets start alike, so that a hidden unit means the same to all of them.
        for (int i = 0; i < output.count; i++) {
            output.values[START + i] = i < 2 * shape.width()
                    ? (float) (random.nextGaussian() * OUTPUT_SPREAD)
                    : output.values[START + i - 2 * shape.width()];
        }
    }

    /** The zones' mean becomes the shared part. */
    PieceModel(PieceNetwork network) {
        this(network.shape());
        ShortBuffer weights = network.weightBuffer();
        float gain = network.scale() / (float) Loss.SCALE;
        for (int i = 0; i < zoned.count; i++) {
            zoned.values[START + i] = weights.get() / (float) PieceNetwork.HIDDEN_ONE;
            shared.values[START + i % shared.count] += zoned.values[START + i] / shape.zones();
        }
        for (int i = 0; i < zoned.count; i++) {
            zoned.values[START + i] -= shared.values[START + i % shared.count];
        }
        for (int i = 0; i < output.count; i++) {
            output.values[START + i] = gain * weights.get() / PieceNetwork.OUTPUT_ONE;
        }
        for (int bucket = 0; bucket < shape.outputBuckets(); bucket++) {
            biases.values[START + bucket] = gain * network.outputBias(bucket) / PieceNetwork.TOTAL_ONE;
        }
    }

    @Override
    List<Weights> parts() {
        return List.of(zoned, shared, output, biases);
    }

    @Override
    public PieceNetwork quantise() {
        ShortBuffer weights = ShortBuffer.allocate(zoned.count + output.count);
        for (int i = 0; i < zoned.count; i++) {
            weights.put((short) Math.rint(hiddenWeight(i) * PieceNetwork.HIDDEN_ONE));
        }
        for (int i = 0; i < output.count; i++) {
            weights.put((short) Math.rint(output.values[START + i] * OUTPUT_STEPS));
        }
        int[] outputBiases = new int[shape.outputBuckets()];
        for (int bucket = 0; bucket < outputBiases.length; bucket++) {
            outputBiases[bucket] = Math.round(biases.values[START + bucket] * OUTPUT_GAIN * PieceNetwork.TOTAL_ONE);
        }
        return new PieceNetwork(shape, Loss.SCALE / OUTPUT_GAIN, weights.flip(), outputBiases);
    }

    private double hiddenWeight(int index) {
        return (double) zoned.values[START + index] + shared.values[START + index % shared.count];
    }

    @Override
    double output(Position position) {
        int bucket = shape.outputBucket(position.pieceCount());
        int mover = position.sideToMove();
        return biases.values[START + bucket]
                + viewOutput(position, mover, 2 * bucket)
                + viewOutput(position, Colour.other(mover), 2 * bucket + 1);
    }

    private double viewOutput(Position position, int colour, int outputRow) {
        int view = shape.view(colour, position.kingSquare(colour));
        double total = 0;
        for (int unit = 0; unit < shape.width(); unit++) {
            double sum = 0;
            for (long rest = position.occupied(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
                int square = Bitboard.first(rest);
                sum += hiddenWeight(Shape.row(view, position.pieceAt(square), square) * shape.width() + unit);
            }
            double clamped = Math.max(0, Math.min(1, sum));
            total += clamped * clamped * output.values[START + outputRow * shape.width() + unit];
        }
        return total;
    }
}
