package robusta.training.fit;

import static robusta.nnue.SmallLayers.FIRST;
import static robusta.nnue.SmallLayers.FIRST_BIASES;
import static robusta.nnue.SmallLayers.FIRST_UNITS;
import static robusta.nnue.SmallLayers.FIRST_WEIGHT_ONE;
import static robusta.nnue.SmallLayers.FLOATS;
import static robusta.nnue.SmallLayers.LAST_BIAS;
import static robusta.nnue.SmallLayers.LAST_WEIGHTS;
import static robusta.nnue.SmallLayers.SECOND_BIASES;
import static robusta.nnue.SmallLayers.SECOND_UNITS;
import static robusta.nnue.SmallLayers.SECOND_WEIGHTS;
import static robusta.training.fit.RowKernel.BAND;
import static robusta.training.fit.RowKernel.BAND_SHORTS;
import static robusta.training.fit.Weights.START;

import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Random;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.nnue.Aligned;
import robusta.nnue.ByteRows;
import robusta.nnue.InputChanges;
import robusta.nnue.Kernels;
import robusta.nnue.RowChanges;
import robusta.nnue.Shape;
import robusta.nnue.SmallLayers;
import robusta.nnue.Snapshot;
import robusta.nnue.ThreatNetwork;

/**
 * A {@link ThreatNetwork} in floats. A hidden weight is the sum of its row's own part and its family's. Hidden weights lie in
 * bands of {@link RowKernel#BAND} columns. Even columns come before odd ones, as that is how they come out of an int lane.
 */
final class ThreatModel extends Model {
    /** Where the engine's clamp stops a hidden sum. */
    static final float MAX_SUM = 255f / ThreatNetwork.HIDDEN_ONE;

    private static final float MAX_FIRST_WEIGHT = 255f / FIRST_WEIGHT_ONE;
    private static final double PIECE_SPREAD = 0.04;
    private static final double FIRST_SPREAD = 0.1;
    private static final double LATER_SPREAD = 0.18;

    /** A little less than one step, so that no error of a float carries a weight over the edge. */
    private static final float DITHER = 0.99f;

    /** Units start a little above zero, where their clamps pass a gradient. */
    private static final float HEAD_START = 0.2f;

    final RowFamilies families;
    final Weights own;
    final Weights shared;

    /** The first small layer: a row for each bucket and unit. */
    final Weights first;

    /** The rest of the small layers, laid out as the engine has them. */
    final Weights later;

    private final int width;

    ThreatModel(Shape shape) {
        super(shape);
        width = shape.width();
        families = new RowFamilies(shape);
        own = Weights.aligned(shape.hiddenWeights());
        shared = Weights.aligned(RowFamilies.COUNT * width);
        first = Weights.aligned(shape.outputWeights());
        later = Weights.aligned(shape.outputBuckets() * FLOATS);
    }

    /** Each family's mean becomes its shared part. */
    ThreatModel(ThreatNetwork network) {
        this(network.shape());
        ShortBuffer weights = network.weightBuffer();
        for (int family = 0; family < RowFamilies.COUNT; family++) {
            int[] rows = families.rows(family);
            for (int column = 0; column < width; column++) {
                for (int row : rows) {
                    own.values[ownAt(row, column)] =
                            network.hiddenWeight(row, column) / (float) ThreatNetwork.HIDDEN_ONE;
                    shared.values[sharedAt(family, column)] += own.values[ownAt(row, column)] / rows.length;
                }
                for (int row : rows) {
                    own.values[ownAt(row, column)] -= shared.values[sharedAt(family, column)];
                }
            }
        }
        for (int row = 0; row < shape.outputBuckets() * FIRST_UNITS; row++) {
            for (int input = 0; input < width; input++) {
                first.values[firstAt(row, input)] =
                        weights.get(firstWeightIndex(row, input)) / (float) FIRST_WEIGHT_ONE;
            }
        }
        network.floatBuffer().get(later.values, START, later.count);
        for (int i = 0; i < later.count; i++) {
            later.values[START + i] *= i % FLOATS >= LAST_WEIGHTS ? network.scale() / (float) Loss.SCALE : 1;
        }
    }

    /**
     * Spreads whole-numbered weights over the range that rounds to them. Otherwise small steps would change nothing for
     * a while, and then carry many weights to the next number at once.
     */
    ThreatModel dithered() {
        Random random = new Random(0);
        dither(own, DITHER / ThreatNetwork.HIDDEN_ONE, random);
        dither(first, DITHER / FIRST_WEIGHT_ONE, random);
        return this;
    }

    private static void dither(Weights weights, float range, Random random) {
        for (int i = START; i < START + weights.count; i++) {
            weights.values[i] += range * (random.nextFloat() - 0.5f);
        }
    }

    int ownAt(int row, int column) {
        return inBands(shape.rows(), row, column);
    }

    int sharedAt(int family, int column) {
        return inBands(RowFamilies.COUNT, family, column);
    }

    private static int inBands(int rows, int row, int column) {
        return START + (column / BAND * rows + row) * BAND + evensFirst(column % BAND, BAND);
    }

    private int firstAt(int row, int input) {
        return START + row * width + evensFirst(input, width);
    }

    private static int evensFirst(int column, int columns) {
        return (column & 1) * (columns >> 1) + (column >> 1);
    }

    private int firstWeightIndex(int row, int input) {
        int bucket = row / FIRST_UNITS;
        return shape.hiddenShorts()
                + bucket * FIRST_UNITS * width
                + SmallLayers.firstWeightIndex(input, row % FIRST_UNITS);
    }

    /** The buckets start alike, so that a hidden unit means the same to all of them. */
    @Override
    void randomise(long seed) {
        Random random = new Random(seed);
        for (int family = 0; family < RowFamilies.PIECES; family++) {
            float lift = family / Square.COUNT == Piece.of(Colour.WHITE, Piece.KING) ? HEAD_START : 0;
            for (int column = 0; column < width; column++) {
                shared.values[sharedAt(family, column)] = (float) (random.nextGaussian() * PIECE_SPREAD) + lift;
            }
        }
        for (int i = 0; i < first.count; i++) {
            first.values[START + i] = i < FIRST_UNITS * width
                    ? (float) (random.nextGaussian() * FIRST_SPREAD)
                    : first.values[START + i - FIRST_UNITS * width];
        }
        for (int i = 0; i < LAST_BIAS; i++) {
            boolean isBias = i < SECOND_WEIGHTS || (i >= SECOND_BIASES && i < LAST_WEIGHTS);
            float value = isBias ? HEAD_START : (float) (random.nextGaussian() * LATER_SPREAD);
            for (int bucket = 0; bucket < shape.outputBuckets(); bucket++) {
                later.values[START + bucket * FLOATS + i] = value;
            }
        }
    }

    @Override
    List<Weights> parts() {
        return List.of(own, shared, first, later);
    }

    /** Where the band that starts at this column holds a row, among the {@link #rounded} weights. */
    int roundedAt(int row, int band) {
        return Aligned.SHORTS + (band / BAND * shape.rows() + row) * BAND_SHORTS;
    }

    /** Also clips the weights, so that they fit a byte. */
    void roundFamily(int family, int band, short[] rounded) {
        for (int row : families.rows(family)) {
            RowKernel.clip(own.values, ownAt(row, band), shared.values, sharedAt(family, band));
            RowKernel.round(
                    own.values, ownAt(row, band), shared.values, sharedAt(family, band), rounded, roundedAt(row, band));
        }
    }

    /** Also clips the weights, so that their products fit 16 bits. */
    void roundFirstLayer(short[] rounded) {
        for (int row = 0; row < shape.outputBuckets() * FIRST_UNITS; row++) {
            for (int input = 0; input < width; input++) {
                float weight = first.values[firstAt(row, input)];
                if (Math.abs(weight) > MAX_FIRST_WEIGHT) {
                    weight = Math.copySign(MAX_FIRST_WEIGHT, weight);
                    first.values[firstAt(row, input)] = weight;
                }
                rounded[Aligned.SHORTS + firstWeightIndex(row, input)] = (short) Math.rint(weight * FIRST_WEIGHT_ONE);
            }
        }
    }

    /** All the integer weights, from their {@link Aligned} start: the rows, still in bands, and then the first layer. */
    short[] rounded() {
        short[] rounded = Aligned.shorts(shape.hiddenShorts() + first.count);
        for (int band = 0; band < width; band += BAND) {
            for (int family = 0; family < RowFamilies.COUNT; family++) {
                roundFamily(family, band, rounded);
            }
        }
        roundFirstLayer(rounded);
        return rounded;
    }

    @Override
    public ThreatNetwork quantise() {
        FloatBuffer floats = FloatBuffer.allocate(later.count);
        for (int i = 0; i < later.count; i++) {
            floats.put(Math.round(later.values[START + i] * 0x1p20f) * 0x1p-20f); // denormal numbers would be slow
        }
        short[] rounded = rounded();
        ShortBuffer weights = ShortBuffer.allocate(shape.hiddenShorts() + first.count);
        for (int row = 0; row < shape.rows(); row++) {
            for (int column = 0; column < width / 2; column++) {
                weights.put(ByteRows.pack(
                        roundedWeight(rounded, row, column), roundedWeight(rounded, row, column + width / 2)));
            }
        }
        weights.put(rounded, Aligned.SHORTS + shape.hiddenShorts(), first.count);
        return new ThreatNetwork(shape, Loss.SCALE, weights.flip(), floats.flip());
    }

    private int roundedWeight(short[] rounded, int row, int column) {
        short pair = rounded[roundedAt(row, column) + column % BAND_SHORTS];
        return column % BAND < BAND_SHORTS ? ByteRows.low(pair) : ByteRows.high(pair);
    }

    @Override
    double output(Position position) {
        double[] products = products(position);
        int bucket = shape.outputBucket(position.pieceCount());
        int floats = START + bucket * FLOATS;
        double output = later.values[floats + LAST_BIAS];
        double[] activations = new double[FIRST];
        for (int unit = 0; unit < FIRST_UNITS; unit++) {
            double sum = later.values[floats + FIRST_BIASES + unit];
            for (int input = 0; input < width; input++) {
                sum += products[input] * first.values[firstAt(bucket * FIRST_UNITS + unit, input)];
            }
            activations[unit] = clamp(sum, 1);
            activations[FIRST_UNITS + unit] = clamp(sum * sum, 1);
            output += sum * later.values[floats + LAST_WEIGHTS + unit];
        }
        for (int unit = 0; unit < SECOND_UNITS; unit++) {
            double sum = later.values[floats + SECOND_BIASES + unit];
            for (int input = 0; input < FIRST; input++) {
                sum += activations[input] * later.values[floats + SECOND_WEIGHTS + input * SECOND_UNITS + unit];
            }
            output += clamp(sum, 1) * later.values[floats + LAST_WEIGHTS + FIRST_UNITS + unit];
        }
        return output;
    }

    private double[] products(Position position) {
        Snapshot board = new Snapshot();
        board.take(position, Kernels.scalar().boards());
        InputChanges inputs = new InputChanges(shape);
        inputs.findAll(board);
        int[] entries = new int[inputs.additions()];
        inputs.copyAdded(entries, 0);
        double[] products = new double[width];
        for (int side = 0; side < 2; side++) {
            double[] sums = new double[width];
            for (int entry : entries) {
                int row = RowChanges.row(entry, position.sideToMove() ^ side);
                for (int column = 0; column < width; column++) {
                    sums[column] +=
                            (double) own.values[ownAt(row, column)] + shared.values[sharedAt(families.of(row), column)];
                }
            }
            for (int i = 0; i < width / 2; i++) {
                products[side * width / 2 + i] = clamp(sums[i], MAX_SUM) * clamp(sums[width / 2 + i], MAX_SUM);
            }
        }
        return products;
    }

    private static double clamp(double value, double ceiling) {
        return Math.max(0, Math.min(ceiling, value));
    }
}
