package robusta.nnue;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The arithmetic on the Vector API. No vector leaves its method, or the JIT would box it. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int LANES = SHORTS.length();

    /** A list of rows is summed in eight registers at a time, unless four already hold the narrowest network. */
    private static final boolean EIGHT_VECTORS = 8 * LANES <= Shape.WIDTH_STEP;

    /** Narrower vectors are emulated, and far slower than plain loops. */
    static boolean isUsable() {
        int bits = SHORTS.vectorBitSize();
        return (bits > 128 || (bits == 128 && !lacksSse41())) && Shape.WIDTH_STEP / 2 % LANES == 0;
    }

    /** An x86 processor without SSE 4.1, as some virtual machines pretend to be, has vectors but cannot multiply ints. */
    private static boolean lacksSse41() {
        return System.getProperty("os.arch").matches("amd64|x86.*|i.86")
                && Integer.parseInt(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                                .getVMOption("UseSSE")
                                .getValue())
                        < 4;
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
    public void update(
            short[] sums, int target, int source, short[] weights, RowChanges changes, int colour, int width) {
        int[] added = changes.added;
        int[] removed = changes.removed;
        for (int tile = 0; tile < width; tile += EIGHT_VECTORS ? 8 * LANES : 4 * LANES) {
            int at = source + tile;
            ShortVector sum0 = ShortVector.fromArray(SHORTS, sums, at);
            ShortVector sum1 = ShortVector.fromArray(SHORTS, sums, at + LANES);
            ShortVector sum2 = ShortVector.fromArray(SHORTS, sums, at + 2 * LANES);
            ShortVector sum3 = ShortVector.fromArray(SHORTS, sums, at + 3 * LANES);
            ShortVector sum4 = EIGHT_VECTORS ? ShortVector.fromArray(SHORTS, sums, at + 4 * LANES) : sum0;
            ShortVector sum5 = EIGHT_VECTORS ? ShortVector.fromArray(SHORTS, sums, at + 5 * LANES) : sum0;
            ShortVector sum6 = EIGHT_VECTORS ? ShortVector.fromArray(SHORTS, sums, at + 6 * LANES) : sum0;
            ShortVector sum7 = EIGHT_VECTORS ? ShortVector.fromArray(SHORTS, sums, at + 7 * LANES) : sum0;
            for (int i = 0; i != changes.additions; i++) {
                int row = RowChanges.offset(added[i], colour, width) + tile;
                sum0 = sum0.add(ShortVector.fromArray(SHORTS, weights, row));
                sum1 = sum1.add(ShortVector.fromArray(SHORTS, weights, row + LANES));
                sum2 = sum2.add(ShortVector.fromArray(SHORTS, weights, row + 2 * LANES));
                sum3 = sum3.add(ShortVector.fromArray(SHORTS, weights, row + 3 * LANES));
                if (EIGHT_VECTORS) {
                    sum4 = sum4.add(ShortVector.fromArray(SHORTS, weights, row + 4 * LANES));
                    sum5 = sum5.add(ShortVector.fromArray(SHORTS, weights, row + 5 * LANES));
                    sum6 = sum6.add(ShortVector.fromArray(SHORTS, weights, row + 6 * LANES));
                    sum7 = sum7.add(ShortVector.fromArray(SHORTS, weights, row + 7 * LANES));
                }
            }
            for (int i = 0; i != changes.removals; i++) {
                int row = RowChanges.offset(removed[i], colour, width) + tile;
                sum0 = sum0.sub(ShortVector.fromArray(SHORTS, weights, row));
                sum1 = sum1.sub(ShortVector.fromArray(SHORTS, weights, row + LANES));
                sum2 = sum2.sub(ShortVector.fromArray(SHORTS, weights, row + 2 * LANES));
                sum3 = sum3.sub(ShortVector.fromArray(SHORTS, weights, row + 3 * LANES));
                if (EIGHT_VECTORS) {
                    sum4 = sum4.sub(ShortVector.fromArray(SHORTS, weights, row + 4 * LANES));
                    sum5 = sum5.sub(ShortVector.fromArray(SHORTS, weights, row + 5 * LANES));
                    sum6 = sum6.sub(ShortVector.fromArray(SHORTS, weights, row + 6 * LANES));
                    sum7 = sum7.sub(ShortVector.fromArray(SHORTS, weights, row + 7 * LANES));
                }
            }
            at = target + tile;
            sum0.intoArray(sums, at);
            sum1.intoArray(sums, at + LANES);
            sum2.intoArray(sums, at + 2 * LANES);
            sum3.intoArray(sums, at + 3 * LANES);
            if (EIGHT_VECTORS) {
                sum4.intoArray(sums, at + 4 * LANES);
                sum5.intoArray(sums, at + 5 * LANES);
                sum6.intoArray(sums, at + 6 * LANES);
                sum7.intoArray(sums, at + 7 * LANES);
            }
        }
    }

    @Override
    public LayerKernel layers() {
        return new VectorLayerKernel();
    }

    @Override
    public int output(short[] sums, int first, short[] weights, int row, int count) {
        IntVector total = IntVector.zero(INTS);
        for (int i = 0; i < count; i += LANES) {
            ShortVector clamped = ShortVector.fromArray(SHORTS, sums, first + i)
                    .max((short) 0)
                    .min((short) PieceNetwork.HIDDEN_ONE);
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
