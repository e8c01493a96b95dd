package robusta.nnue;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** The arithmetic on the Vector API. No vector leaves its method, or the JIT would box it. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int LANES = SHORTS.length();

    /**
     * What to XOR a row with: removed rows before the middle, added ones after. Both make the high bytes unsigned like
     * the low ones. The first also inverts every bit, which turns a weight w into -w - 1, so one loop serves both.
     */
    private static final int[] FLIPS = new int[2 * RowChanges.CAPACITY];

    static {
        Arrays.fill(FLIPS, 0, RowChanges.MIDDLE, ~0x80008000);
        Arrays.fill(FLIPS, RowChanges.MIDDLE, FLIPS.length, 0x80008000);
    }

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

    /**
     * Unpacking each row's bytes would cost more than adding them. So it sums the rows as they are, and moved down a byte.
     * Each total then holds 256 times the next byte's too, which the other total shows. Shifts of shorts compile badly, so
     * these are of ints.
     */
    @Override
    public void update(short[] sums, int target, int source, short[] rows, RowChanges changes, int colour, int width) {
        int half = width >> 1;
        int lessOffsets = RowChanges.MIDDLE - changes.first - ByteRows.LOW_OFFSET * (changes.end - changes.first);
        int movedLessOffsets = (lessOffsets << 16) | ((lessOffsets * 0x101) & 0xFFFF);
        for (int tile = 0; tile < half; tile += 4 * LANES) {
            ShortVector plain0 = ShortVector.broadcast(SHORTS, (short) (lessOffsets * 0x101));
            ShortVector plain1 = plain0;
            ShortVector plain2 = plain0;
            ShortVector plain3 = plain0;
            ShortVector moved0 = IntVector.broadcast(INTS, movedLessOffsets).reinterpretAsShorts();
            ShortVector moved1 = moved0;
            ShortVector moved2 = moved0;
            ShortVector moved3 = moved0;
            for (int i = changes.first; i < changes.end; i++) {
                int at = Aligned.small(ByteRows.start(changes.entries[i], colour, width) + tile);
                ShortVector flips = IntVector.broadcast(INTS, FLIPS[i]).reinterpretAsShorts();
                ShortVector bytes0 = flips.lanewise(XOR, ShortVector.fromArray(SHORTS, rows, at));
                ShortVector bytes1 = flips.lanewise(XOR, ShortVector.fromArray(SHORTS, rows, at + LANES));
                ShortVector bytes2 = flips.lanewise(XOR, ShortVector.fromArray(SHORTS, rows, at + 2 * LANES));
                ShortVector bytes3 = flips.lanewise(XOR, ShortVector.fromArray(SHORTS, rows, at + 3 * LANES));
                plain0 = plain0.add(bytes0);
                plain1 = plain1.add(bytes1);
                plain2 = plain2.add(bytes2);
                plain3 = plain3.add(bytes3);
                moved0 = moved0.add(bytes0.reinterpretAsInts().lanewise(LSHR, 8).reinterpretAsShorts());
                moved1 = moved1.add(bytes1.reinterpretAsInts().lanewise(LSHR, 8).reinterpretAsShorts());
                moved2 = moved2.add(bytes2.reinterpretAsInts().lanewise(LSHR, 8).reinterpretAsShorts());
                moved3 = moved3.add(bytes3.reinterpretAsInts().lanewise(LSHR, 8).reinterpretAsShorts());
            }
            int from = Aligned.small(source + tile);
            int to = Aligned.small(target + tile);
            int fromHigh = Aligned.small(from + half);
            int toHigh = Aligned.small(to + half);
            IntVector inPlain0 = moved0.reinterpretAsInts().lanewise(LSHL, 8).and(0xFF00FF00);
            IntVector inMoved0 = plain0.reinterpretAsInts().lanewise(LSHR, 8).and(0xFF00);
            plain0.sub(inPlain0.reinterpretAsShorts())
                    .add(ShortVector.fromArray(SHORTS, sums, from))
                    .intoArray(sums, to);
            moved0.sub(inMoved0.reinterpretAsShorts())
                    .add(ShortVector.fromArray(SHORTS, sums, fromHigh))
                    .intoArray(sums, toHigh);
            IntVector inPlain1 = moved1.reinterpretAsInts().lanewise(LSHL, 8).and(0xFF00FF00);
            IntVector inMoved1 = plain1.reinterpretAsInts().lanewise(LSHR, 8).and(0xFF00);
            plain1.sub(inPlain1.reinterpretAsShorts())
                    .add(ShortVector.fromArray(SHORTS, sums, from + LANES))
                    .intoArray(sums, to + LANES);
            moved1.sub(inMoved1.reinterpretAsShorts())
                    .add(ShortVector.fromArray(SHORTS, sums, fromHigh + LANES))
                    .intoArray(sums, toHigh + LANES);
            if (tile + 2 * LANES < half) { // or the row ended in mid-tile, and the rest came from beyond it
                IntVector inPlain2 =
                        moved2.reinterpretAsInts().lanewise(LSHL, 8).and(0xFF00FF00);
                IntVector inMoved2 =
                        plain2.reinterpretAsInts().lanewise(LSHR, 8).and(0xFF00);
                plain2.sub(inPlain2.reinterpretAsShorts())
                        .add(ShortVector.fromArray(SHORTS, sums, from + 2 * LANES))
                        .intoArray(sums, to + 2 * LANES);
                moved2.sub(inMoved2.reinterpretAsShorts())
                        .add(ShortVector.fromArray(SHORTS, sums, fromHigh + 2 * LANES))
                        .intoArray(sums, toHigh + 2 * LANES);
                IntVector inPlain3 =
                        moved3.reinterpretAsInts().lanewise(LSHL, 8).and(0xFF00FF00);
                IntVector inMoved3 =
                        plain3.reinterpretAsInts().lanewise(LSHR, 8).and(0xFF00);
                plain3.sub(inPlain3.reinterpretAsShorts())
                        .add(ShortVector.fromArray(SHORTS, sums, from + 3 * LANES))
                        .intoArray(sums, to + 3 * LANES);
                moved3.sub(inMoved3.reinterpretAsShorts())
                        .add(ShortVector.fromArray(SHORTS, sums, fromHigh + 3 * LANES))
                        .intoArray(sums, toHigh + 3 * LANES);
            }
        }
    }

    @Override
    public BoardKernel boards() {
        return SHORTS.vectorBitSize() >= VectorBoardKernel.BITS ? new VectorBoardKernel() : new ScalarBoardKernel();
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
