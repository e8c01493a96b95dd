package robusta.nnue;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The arithmetic on the Vector API. No vector leaves its method, or the JIT would box it. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int LANES = SHORTS.length();

    /** Narrower vectors are emulated, and far slower than plain loops. */
    static boolean isUsable() {
        return SHORTS.vectorBitSize() >= 128 && Shape.WIDTH_STEP / 2 % LANES == 0;
    }

    @Override
    public String description() {
        return "vector (" + SHORTS.vectorBitSize() + " bits)";
    }

    @Override
    public void add(short[] sums, int target, int source, short[] weights, int added, int width) {
        for (int i = 0; i < width; i += LANES) {
            ShortVector.fromArray(SHORTS, sums, source + i)
                    .add(ShortVector.fromArray(SHORTS, weights, added + i))
                    .intoArray(sums, target + i);
        }
    }

    @Override
    public void sub(short[] sums, int target, int source, short[] weights, int removed, int width) {
        for (int i = 0; i < width; i += LANES) {
            ShortVector.fromArray(SHORTS, sums, source + i)
                    .sub(ShortVector.fromArray(SHORTS, weights, removed + i))
                    .intoArray(sums, target + i);
        }
    }

    @Override
    public void addSub(short[] sums, int target, int source, short[] weights, int added, int removed, int width) {
        for (int i = 0; i < width; i += LANES) {
            ShortVector.fromArray(SHORTS, sums, source + i)
                    .add(ShortVector.fromArray(SHORTS, weights, added + i))
                    .sub(ShortVector.fromArray(SHORTS, weights, removed + i))
                    .intoArray(sums, target + i);
        }
    }

    @Override
    public void addSubSub(
            short[] sums, int target, int source, short[] weights, int added, int removed, int captured, int width) {
        for (int i = 0; i < width; i += LANES) {
            ShortVector.fromArray(SHORTS, sums, source + i)
                    .add(ShortVector.fromArray(SHORTS, weights, added + i))
                    .sub(ShortVector.fromArray(SHORTS, weights, removed + i))
                    .sub(ShortVector.fromArray(SHORTS, weights, captured + i))
                    .intoArray(sums, target + i);
        }
    }

    @Override
    public int output(short[] sums, int first, short[] weights, int row, int count) {
        IntVector total = IntVector.zero(INTS);
        for (int i = 0; i < count; i += LANES) {
            ShortVector clamped = ShortVector.fromArray(SHORTS, sums, first + i)
                    .max((short) 0)
                    .min((short) Network.HIDDEN_ONE);
            // Weighting before squaring keeps the product within 16 bits.
            IntVector weighted =
                    clamped.mul(ShortVector.fromArray(SHORTS, weights, row + i)).reinterpretAsInts();
            // Splitting each int lane by shifts is far cheaper than the API's widening conversions.
            IntVector pairs = clamped.reinterpretAsInts();
            IntVector low = weighted.lanewise(VectorOperators.LSHL, 16)
                    .lanewise(VectorOperators.ASHR, 16)
                    .mul(pairs.and(0xFFFF));
            IntVector high = weighted.lanewise(VectorOperators.ASHR, 16).mul(pairs.lanewise(VectorOperators.LSHR, 16));
            total = total.add(low.add(high));
        }
        return total.reduceLanes(VectorOperators.ADD);
    }
}
