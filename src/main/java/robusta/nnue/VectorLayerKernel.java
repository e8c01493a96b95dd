package robusta.nnue;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static robusta.nnue.SmallLayers.CLAMPED;
import static robusta.nnue.SmallLayers.FIRST;
import static robusta.nnue.SmallLayers.FIRST_BIASES;
import static robusta.nnue.SmallLayers.FIRST_UNITS;
import static robusta.nnue.SmallLayers.LAST_WEIGHTS;
import static robusta.nnue.SmallLayers.OUTPUT_ONE;
import static robusta.nnue.SmallLayers.SECOND;
import static robusta.nnue.SmallLayers.SECOND_BIASES;
import static robusta.nnue.SmallLayers.SECOND_UNITS;
import static robusta.nnue.SmallLayers.SECOND_WEIGHTS;
import static robusta.nnue.SmallLayers.SQUARED;
import static robusta.nnue.SmallLayers.UNITS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** The small layers on the Vector API. Floats are clamped as ints, which sort alike and need no care for NaN. */
final class VectorLayerKernel implements LayerKernel {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final VectorSpecies<Float> FLOATS = SHORTS.withLanes(float.class);
    private static final int LANES = INTS.length();

    /** The widest vectors hold a layer in half as many registers as its loop keeps. */
    private static final boolean NARROW = LANES < FIRST_UNITS;

    private static final int ONE_BITS = Float.floatToRawIntBits(1);
    private static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);

    @Override
    public void multiplyHalves(short[] sums, int view, int[] products, int target, int width) {
        int half = width / 2;
        for (int i = 0; i < half; i += 2 * LANES) {
            ShortVector first = ShortVector.fromArray(SHORTS, sums, view + i);
            ShortVector second = ShortVector.fromArray(SHORTS, sums, view + half + i);
            first.max((short) 0)
                    .min((short) 255)
                    .mul(second.max((short) 0).min((short) 255))
                    .add((short) 256)
                    .reinterpretAsInts()
                    .lanewise(ASHR, 9)
                    .and(0x007F007F)
                    .intoArray(products, target + (i >> 1));
        }
    }

    /** Java has no byte dot product, so one pair of inputs is spread over a vector and meets each unit's two weights. */
    @Override
    public void firstLayer(int[] products, short[] weights, int row, float[] floats, int bucket, float[] units) {
        for (int unit = 0; unit < FIRST_UNITS; unit += 2 * LANES) {
            IntVector front = IntVector.zero(INTS);
            IntVector back = front;
            for (int first = 0; first < products.length; first += PAIRS_PER_RUN) {
                ShortVector frontRun = ShortVector.zero(SHORTS);
                ShortVector backRun = frontRun;
                int start = Aligned.small(row + 2 * (first * FIRST_UNITS + unit));
                for (int pair = 0; pair < PAIRS_PER_RUN; pair++) {
                    int at = start + 2 * FIRST_UNITS * pair;
                    ShortVector inputs =
                            IntVector.broadcast(INTS, products[first + pair]).reinterpretAsShorts();
                    frontRun = frontRun.add(inputs.mul(ShortVector.fromArray(SHORTS, weights, at)));
                    if (NARROW) {
                        backRun = backRun.add(inputs.mul(ShortVector.fromArray(SHORTS, weights, at + 2 * LANES)));
                    }
                }
                IntVector frontPairs = frontRun.reinterpretAsInts();
                IntVector backPairs = backRun.reinterpretAsInts();
                front = front.add(
                        frontPairs.lanewise(LSHL, 16).lanewise(ASHR, 16).add(frontPairs.lanewise(ASHR, 16)));
                back = back.add(backPairs.lanewise(LSHL, 16).lanewise(ASHR, 16).add(backPairs.lanewise(ASHR, 16)));
            }
            ((FloatVector) front.convert(I2F, 0)).intoArray(units, FIRST + unit);
            if (NARROW) {
                ((FloatVector) back.convert(I2F, 0)).intoArray(units, FIRST + unit + LANES);
            }
        }
        activateFirst(floats, bucket, units);
    }

    private static void activateFirst(float[] floats, int bucket, float[] units) {
        for (int unit = 0; unit < FIRST_UNITS; unit += LANES) {
            FloatVector sum = FloatVector.fromArray(FLOATS, units, FIRST + unit)
                    .mul(FIRST_STEP)
                    .add(FloatVector.fromArray(FLOATS, floats, bucket + FIRST_BIASES + unit));
            sum.intoArray(units, FIRST + unit);
            sum.reinterpretAsInts().max(0).min(ONE_BITS).reinterpretAsFloats().intoArray(units, CLAMPED + unit);
            sum.mul(sum).reinterpretAsInts().min(ONE_BITS).reinterpretAsFloats().intoArray(units, SQUARED + unit);
        }
    }

    /** A unit's clamped and squared terms are added to each other first, which halves the chain of waiting sums. */
    @Override
    public void secondLayer(float[] floats, int bucket, float[] units) {
        for (int unit = 0; unit < SECOND_UNITS; unit += 4 * LANES) {
            int biases = Aligned.small(bucket) + SECOND_BIASES + unit;
            FloatVector sum0 = FloatVector.fromArray(FLOATS, floats, biases);
            FloatVector sum1 = FloatVector.fromArray(FLOATS, floats, biases + LANES);
            FloatVector sum2 = NARROW ? FloatVector.fromArray(FLOATS, floats, biases + 2 * LANES) : sum0;
            FloatVector sum3 = NARROW ? FloatVector.fromArray(FLOATS, floats, biases + 3 * LANES) : sum0;
            for (int i = 0; i < FIRST_UNITS; i++) {
                int row = Aligned.small(bucket + SECOND_WEIGHTS + i * SECOND_UNITS + unit);
                int squaredRow = row + SQUARED * SECOND_UNITS;
                FloatVector clamped = FloatVector.broadcast(FLOATS, units[CLAMPED + i]);
                FloatVector squared = FloatVector.broadcast(FLOATS, units[SQUARED + i]);
                sum0 = sum0.add(clamped.mul(FloatVector.fromArray(FLOATS, floats, row))
                        .add(squared.mul(FloatVector.fromArray(FLOATS, floats, squaredRow))));
                sum1 = sum1.add(clamped.mul(FloatVector.fromArray(FLOATS, floats, row + LANES))
                        .add(squared.mul(FloatVector.fromArray(FLOATS, floats, squaredRow + LANES))));
                if (NARROW) {
                    sum2 = sum2.add(clamped.mul(FloatVector.fromArray(FLOATS, floats, row + 2 * LANES))
                            .add(squared.mul(FloatVector.fromArray(FLOATS, floats, squaredRow + 2 * LANES))));
                    sum3 = sum3.add(clamped.mul(FloatVector.fromArray(FLOATS, floats, row + 3 * LANES))
                            .add(squared.mul(FloatVector.fromArray(FLOATS, floats, squaredRow + 3 * LANES))));
                }
            }
            int at = SECOND + unit;
            sum0.reinterpretAsInts().max(0).min(ONE_BITS).reinterpretAsFloats().intoArray(units, at);
            sum1.reinterpretAsInts().max(0).min(ONE_BITS).reinterpretAsFloats().intoArray(units, at + LANES);
            if (NARROW) {
                sum2.reinterpretAsInts()
                        .max(0)
                        .min(ONE_BITS)
                        .reinterpretAsFloats()
                        .intoArray(units, at + 2 * LANES);
                sum3.reinterpretAsInts()
                        .max(0)
                        .min(ONE_BITS)
                        .reinterpretAsFloats()
                        .intoArray(units, at + 3 * LANES);
            }
        }
    }

    @Override
    public int lastLayer(float[] floats, int bucket, float[] units) {
        IntVector total = IntVector.zero(INTS);
        for (int i = 0; i < UNITS - FIRST; i += LANES) {
            total = total.add(FloatVector.fromArray(FLOATS, units, FIRST + i)
                    .mul(FloatVector.fromArray(FLOATS, floats, bucket + LAST_WEIGHTS + i))
                    .mul(OUTPUT_ONE)
                    .add(ROUNDER)
                    .reinterpretAsInts());
        }
        return total.reduceLanes(ADD) - (UNITS - FIRST) * ROUNDER_BITS;
    }
}
