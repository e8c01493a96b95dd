package robusta.training.fit;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import robusta.nnue.Aligned;
import robusta.nnue.PieceNetwork;
import robusta.training.data.Samples;

/**
 * The vector loops of a {@link Slice}, each on one row or one view of {@link #UNITS} hidden units.
 *
 * <p>Training is bound by cache bandwidth, so data is narrow. The units form eight blocks of one float vector each. Rounded
 * weights and gradients take 16 bits: vector {@code 2h + t} holds block {@code 4h + t} in the low half of each int lane
 * and block {@code 4h + t + 2} in the high half. Activations take 8: byte {@code b} of vector {@code h} is block {@code 4h +
 * b}. No step needs to move a value between lanes.
 */
final class SliceKernel {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final VectorSpecies<Short> SHORTS = FLOATS.withLanes(short.class);
    private static final int LANES = FLOATS.length();

    static final int UNITS = 8 * LANES;
    static final int ACTIVATION_INTS = 2 * LANES;
    static final int GRADIENT_INTS = 4 * LANES;

    /** Adding this to a small float leaves it rounded to an integer in the low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final short ONE = PieceNetwork.HIDDEN_ONE;

    private SliceKernel() {}

    private static int lowBlock(int pair) {
        return 2 * pair - (pair & 1);
    }

    /** Rounds the sum of a zone's row and the shared one as the engine will hold it. */
    static void round(float[] zoned, int row, float[] shared, int sharedRow, short[] rounded, int target) {
        for (int pair = 0; pair < 4; pair++) {
            int low = lowBlock(pair) * LANES;
            int high = low + 2 * LANES;
            FloatVector lows = FloatVector.fromArray(FLOATS, zoned, row + low)
                    .add(FloatVector.fromArray(FLOATS, shared, sharedRow + low));
            FloatVector highs = FloatVector.fromArray(FLOATS, zoned, row + high)
                    .add(FloatVector.fromArray(FLOATS, shared, sharedRow + high));
            lows.mul(ONE)
                    .add(ROUNDER)
                    .reinterpretAsInts()
                    .and(0xFFFF)
                    .or(highs.mul(ONE).add(ROUNDER).reinterpretAsInts().lanewise(LSHL, 16))
                    .reinterpretAsShorts()
                    .intoArray(rounded, target + 2 * pair * LANES);
        }
    }

    /** Sums a view's rows, which start at {@code zone}, and stores the clamped sums. */
    static void activate(short[] rounded, int zone, short[] rows, int start, int end, int[] activations, int target) {
        ShortVector first = ShortVector.zero(SHORTS);
        ShortVector second = first;
        ShortVector third = first;
        ShortVector fourth = first;
        for (int i = start; i < end; i++) {
            int row = zone + rows[i] * UNITS;
            first = first.add(ShortVector.fromArray(SHORTS, rounded, row));
            second = second.add(ShortVector.fromArray(SHORTS, rounded, row + 2 * LANES));
            third = third.add(ShortVector.fromArray(SHORTS, rounded, row + 4 * LANES));
            fourth = fourth.add(ShortVector.fromArray(SHORTS, rounded, row + 6 * LANES));
        }
        first.max((short) 0)
                .min(ONE)
                .or(second.max((short) 0).min(ONE).lanewise(LSHL, 8))
                .reinterpretAsInts()
                .intoArray(activations, target);
        third.max((short) 0)
                .min(ONE)
                .or(fourth.max((short) 0).min(ONE).lanewise(LSHL, 8))
                .reinterpretAsInts()
                .intoArray(activations, target + LANES);
    }

    /** The weighted sum of a view's squared activations, in which 1.0 is still 255. */
    static float output(int[] activations, int view, float[] weights, int row) {
        IntVector front = IntVector.fromArray(INTS, activations, view);
        IntVector back = IntVector.fromArray(INTS, activations, view + LANES);
        FloatVector total = FloatVector.zero(FLOATS);
        for (int block = 0; block < 4; block++) {
            FloatVector first =
                    (FloatVector) front.lanewise(LSHR, 8 * block).and(0xFF).convert(I2F, 0);
            FloatVector second =
                    (FloatVector) back.lanewise(LSHR, 8 * block).and(0xFF).convert(I2F, 0);
            total = total.add(first.mul(first)
                    .mul(FloatVector.fromArray(FLOATS, weights, row + block * LANES))
                    .add(second.mul(second).mul(FloatVector.fromArray(FLOATS, weights, row + (block + 4) * LANES))));
        }
        return total.reduceLanes(ADD);
    }

    /** Adds a view's squared activations, times {@code factor}, to the gradient of its output weights. */
    static void addOutputGradient(int[] activations, int view, float factor, float[] gradient, int row) {
        for (int block = 0; block < 8; block++) {
            FloatVector activation = (FloatVector) IntVector.fromArray(INTS, activations, view + (block >> 2) * LANES)
                    .lanewise(LSHR, 8 * (block & 3))
                    .and(0xFF)
                    .convert(I2F, 0);
            FloatVector.fromArray(FLOATS, gradient, row + block * LANES)
                    .add(activation.mul(activation).mul(factor))
                    .intoArray(gradient, row + block * LANES);
        }
    }

    /** Stores the gradient of a view's sums, each float cut to its upper 16 bits. A saturated unit has none. */
    static void sumGradient(
            int[] activations, int view, float factor, float[] weights, int row, int[] gradients, int target) {
        for (int pair = 0; pair < 4; pair++) {
            int low = row + lowBlock(pair) * LANES;
            IntVector bytes = IntVector.fromArray(INTS, activations, view + (pair >> 1) * LANES)
                    .lanewise(LSHR, 8 * (pair & 1));
            FloatVector lows = (FloatVector) bytes.and(0xFF).convert(I2F, 0);
            FloatVector highs = (FloatVector) bytes.lanewise(LSHR, 16).and(0xFF).convert(I2F, 0);
            lows = lows.blend(0, lows.compare(GE, ONE)).mul(FloatVector.fromArray(FLOATS, weights, low));
            highs = highs.blend(0, highs.compare(GE, ONE)).mul(FloatVector.fromArray(FLOATS, weights, low + 2 * LANES));
            lows.mul(factor)
                    .reinterpretAsInts()
                    .lanewise(LSHR, 16)
                    .or(highs.mul(factor).reinterpretAsInts().and(0xFFFF0000))
                    .intoArray(gradients, target + pair * LANES);
        }
    }

    /**
     * Adds the gradients of the listed views to a row's. A high half is read as a float just as it is: the low half only
     * disturbs bits that were cut anyway.
     */
    static void gather(int[] gradients, short[] views, int start, int end, float[] rowGradients, int row) {
        FloatVector block0 = FloatVector.fromArray(FLOATS, rowGradients, row);
        FloatVector block1 = FloatVector.fromArray(FLOATS, rowGradients, row + LANES);
        FloatVector block2 = FloatVector.fromArray(FLOATS, rowGradients, row + 2 * LANES);
        FloatVector block3 = FloatVector.fromArray(FLOATS, rowGradients, row + 3 * LANES);
        FloatVector block4 = FloatVector.fromArray(FLOATS, rowGradients, row + 4 * LANES);
        FloatVector block5 = FloatVector.fromArray(FLOATS, rowGradients, row + 5 * LANES);
        FloatVector block6 = FloatVector.fromArray(FLOATS, rowGradients, row + 6 * LANES);
        FloatVector block7 = FloatVector.fromArray(FLOATS, rowGradients, row + 7 * LANES);
        for (int i = start; i < end; i++) {
            int view = Aligned.WORDS + views[i] * GRADIENT_INTS;
            IntVector pair0 = IntVector.fromArray(INTS, gradients, view);
            IntVector pair1 = IntVector.fromArray(INTS, gradients, view + LANES);
            IntVector pair2 = IntVector.fromArray(INTS, gradients, view + 2 * LANES);
            IntVector pair3 = IntVector.fromArray(INTS, gradients, view + 3 * LANES);
            block0 = block0.add(pair0.lanewise(LSHL, 16).reinterpretAsFloats());
            block1 = block1.add(pair1.lanewise(LSHL, 16).reinterpretAsFloats());
            block2 = block2.add(pair0.reinterpretAsFloats());
            block3 = block3.add(pair1.reinterpretAsFloats());
            block4 = block4.add(pair2.lanewise(LSHL, 16).reinterpretAsFloats());
            block5 = block5.add(pair3.lanewise(LSHL, 16).reinterpretAsFloats());
            block6 = block6.add(pair2.reinterpretAsFloats());
            block7 = block7.add(pair3.reinterpretAsFloats());
        }
        block0.intoArray(rowGradients, row);
        block1.intoArray(rowGradients, row + LANES);
        block2.intoArray(rowGradients, row + 2 * LANES);
        block3.intoArray(rowGradients, row + 3 * LANES);
        block4.intoArray(rowGradients, row + 4 * LANES);
        block5.intoArray(rowGradients, row + 5 * LANES);
        block6.intoArray(rowGradients, row + 6 * LANES);
        block7.intoArray(rowGradients, row + 7 * LANES);
    }

    /** Turns a sample's pieces and squares into one view's rows. It writes the full 32, whatever the sample holds. */
    static void flipRows(short[] pieceSquares, int first, int flips, short[] rows, int target) {
        for (int i = 0; i < Samples.MAX_PIECES; i += SHORTS.length()) {
            ShortVector.fromArray(SHORTS, pieceSquares, first + i)
                    .lanewise(XOR, (short) flips)
                    .intoArray(rows, target + i);
        }
    }

    static void addTo(float[] total, float[] part, int length) {
        for (int i = Aligned.WORDS; i < Aligned.WORDS + length; i += LANES) {
            FloatVector.fromArray(FLOATS, total, i)
                    .add(FloatVector.fromArray(FLOATS, part, i))
                    .intoArray(total, i);
        }
    }
}
