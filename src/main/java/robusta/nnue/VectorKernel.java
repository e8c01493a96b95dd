package robusta.nnue;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** The arithmetic on the Vector API. No vector leaves its method, or the JIT would box it. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int LANES = SHORTS.length();

    /** Narrower vectors are emulated, and far slower than plain loops. */
    static boolean isUsable() {
        int bits = SHORTS.vectorBitSize();
        return (bits > 128 || (bits == 128 && !lacksSse41())) && Shape.WIDTH_STEP / 4 % LANES == 0;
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

    /** Sums whole shorts, and their high bytes. The low bytes' sum is the difference, so they need no unpacking. */
    @Override
    public void update(short[] sums, int target, int source, short[] rows, RowChanges changes, int colour, int width) {
        int[] added = changes.added;
        int[] removed = changes.removed;
        int half = width >> 1;
        ShortVector offsets =
                ShortVector.broadcast(SHORTS, (short) (ByteRows.LOW_OFFSET * (changes.additions - changes.removals)));
        for (int front = 0; front < half; front += 4 * LANES) {
            int back = Math.min(front + 2 * LANES, half - 2 * LANES); // a last half tile is done twice
            ShortVector high0 = ShortVector.fromArray(SHORTS, sums, source + half + front);
            ShortVector high1 = ShortVector.fromArray(SHORTS, sums, source + half + front + LANES);
            ShortVector high2 = ShortVector.fromArray(SHORTS, sums, source + half + back);
            ShortVector high3 = ShortVector.fromArray(SHORTS, sums, source + half + back + LANES);
            ShortVector both0 =
                    ShortVector.fromArray(SHORTS, sums, source + front).add(high0.lanewise(LSHL, 8));
            ShortVector both1 =
                    ShortVector.fromArray(SHORTS, sums, source + front + LANES).add(high1.lanewise(LSHL, 8));
            ShortVector both2 =
                    ShortVector.fromArray(SHORTS, sums, source + back).add(high2.lanewise(LSHL, 8));
            ShortVector both3 =
                    ShortVector.fromArray(SHORTS, sums, source + back + LANES).add(high3.lanewise(LSHL, 8));
            for (int i = 0; added[i] != RowChanges.END; i++) {
                int row = ByteRows.start(added[i], colour, width);
                int inFront = Aligned.small(row + front);
                int inBack = Aligned.small(row + back);
                ShortVector pairs0 = ShortVector.fromArray(SHORTS, rows, inFront);
                ShortVector pairs1 = ShortVector.fromArray(SHORTS, rows, inFront + LANES);
                ShortVector pairs2 = ShortVector.fromArray(SHORTS, rows, inBack);
                ShortVector pairs3 = ShortVector.fromArray(SHORTS, rows, inBack + LANES);
                both0 = both0.add(pairs0);
                both1 = both1.add(pairs1);
                both2 = both2.add(pairs2);
                both3 = both3.add(pairs3);
                high0 = high0.add(pairs0.lanewise(ASHR, 8));
                high1 = high1.add(pairs1.lanewise(ASHR, 8));
                high2 = high2.add(pairs2.lanewise(ASHR, 8));
                high3 = high3.add(pairs3.lanewise(ASHR, 8));
            }
            for (int i = 0; removed[i] != RowChanges.END; i++) {
                int row = ByteRows.start(removed[i], colour, width);
                int inFront = Aligned.small(row + front);
                int inBack = Aligned.small(row + back);
                ShortVector pairs0 = ShortVector.fromArray(SHORTS, rows, inFront);
                ShortVector pairs1 = ShortVector.fromArray(SHORTS, rows, inFront + LANES);
                ShortVector pairs2 = ShortVector.fromArray(SHORTS, rows, inBack);
                ShortVector pairs3 = ShortVector.fromArray(SHORTS, rows, inBack + LANES);
                both0 = both0.sub(pairs0);
                both1 = both1.sub(pairs1);
                both2 = both2.sub(pairs2);
                both3 = both3.sub(pairs3);
                high0 = high0.sub(pairs0.lanewise(ASHR, 8));
                high1 = high1.sub(pairs1.lanewise(ASHR, 8));
                high2 = high2.sub(pairs2.lanewise(ASHR, 8));
                high3 = high3.sub(pairs3.lanewise(ASHR, 8));
            }
            both0.sub(high0.lanewise(LSHL, 8)).sub(offsets).intoArray(sums, target + front);
            both1.sub(high1.lanewise(LSHL, 8)).sub(offsets).intoArray(sums, target + front + LANES);
            both2.sub(high2.lanewise(LSHL, 8)).sub(offsets).intoArray(sums, target + back);
            both3.sub(high3.lanewise(LSHL, 8)).sub(offsets).intoArray(sums, target + back + LANES);
            high0.intoArray(sums, target + half + front);
            high1.intoArray(sums, target + half + front + LANES);
            high2.intoArray(sums, target + half + back);
            high3.intoArray(sums, target + half + back + LANES);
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
            IntVector low = weighted.lanewise(LSHL, 16).lanewise(ASHR, 16).mul(pairs.and(0xFFFF));
            IntVector high = weighted.lanewise(ASHR, 16).mul(pairs.lanewise(LSHR, 16));
            total = total.add(low.add(high));
        }
        return total.reduceLanes(ADD);
    }
}
