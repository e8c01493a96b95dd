package robusta.training.teacher;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import robusta.nnue.Aligned;

/** A teacher's three small layers, with one thread's scratch space. The arithmetic matches Stockfish's exactly. */
final class TeacherHead {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int HALF = PieceRows.WIDTH / 2;
    private static final int UNITS = HeadWeights.SECOND_UNITS;
    private static final int MAX_ACTIVATION = 127;

    /** The first layer's last unit skips the other layers. */
    private static final int SKIP_UNIT = HeadWeights.FIRST_UNITS - 1;

    private final HeadWeights heads;
    private final int sumBits;
    private final short[] inputs = Aligned.shorts(PieceRows.WIDTH);
    private final int[] activations = new int[2 * SKIP_UNIT];

    /** The sums are clamped to {@code sumBits} bits before they are multiplied. */
    TeacherHead(HeadWeights heads, int sumBits) {
        this.heads = heads;
        this.sumBits = sumBits;
    }

    int output(int bucket, short[] sums, int mover, int opponent) {
        multiplyHalves(sums, mover, Aligned.SHORTS);
        multiplyHalves(sums, opponent, Aligned.SHORTS + HALF);
        for (int unit = 0; unit < SKIP_UNIT; unit++) {
            long sum = firstLayer(bucket * HeadWeights.FIRST_UNITS + unit);
            activations[unit] = (int) Math.min(MAX_ACTIVATION, ((sum * sum) >> 12) / 128);
            activations[SKIP_UNIT + unit] = (int) Math.max(0, Math.min(MAX_ACTIVATION, sum >> 6));
        }
        return lastLayers(bucket) + firstLayer(bucket * HeadWeights.FIRST_UNITS + SKIP_UNIT) * 9600 / 8128;
    }

    private void multiplyHalves(short[] sums, int view, int target) {
        short ceiling = (short) ((1 << sumBits) - 1);
        for (int i = 0; i < HALF; i += SHORTS.length()) {
            ShortVector first = ShortVector.fromArray(SHORTS, sums, view + i).max((short) 0);
            ShortVector second =
                    ShortVector.fromArray(SHORTS, sums, view + HALF + i).max((short) 0);
            first.min(ceiling)
                    .mul(second.min(ceiling))
                    .lanewise(VectorOperators.ASHR, 2 * sumBits - 7)
                    .and((short) MAX_ACTIVATION)
                    .intoArray(inputs, target + i);
        }
    }

    private int firstLayer(int unit) {
        short[] weights = heads.firstWeights;
        int row = unit * PieceRows.WIDTH;
        IntVector total = IntVector.zero(INTS);
        for (int i = Aligned.SHORTS; i < Aligned.SHORTS + HALF; i += SHORTS.length()) {
            // Two products of 7 and 8 bits still fit a short, which halves the widening.
            ShortVector own =
                    ShortVector.fromArray(SHORTS, inputs, i).mul(ShortVector.fromArray(SHORTS, weights, row + i));
            IntVector pairs = ShortVector.fromArray(SHORTS, inputs, HALF + i)
                    .mul(ShortVector.fromArray(SHORTS, weights, row + HALF + i))
                    .add(own)
                    .reinterpretAsInts();
            IntVector low = pairs.lanewise(VectorOperators.LSHL, 16).lanewise(VectorOperators.ASHR, 16);
            total = total.add(low.add(pairs.lanewise(VectorOperators.ASHR, 16)));
        }
        return heads.firstBiases[unit] + total.reduceLanes(VectorOperators.ADD);
    }

    private int lastLayers(int bucket) {
        int total = heads.lastBiases[bucket];
        for (int unit = 0; unit < UNITS; unit += INTS.length()) {
            IntVector sum = IntVector.fromArray(INTS, heads.secondBiases, bucket * UNITS + unit);
            for (int input = 0; input < activations.length; input++) {
                int row = (bucket * UNITS + input) * UNITS;
                sum = sum.add(IntVector.fromArray(INTS, heads.secondWeights, row + unit)
                        .mul(activations[input]));
            }
            total += sum.lanewise(VectorOperators.ASHR, 6)
                    .max(0)
                    .min(MAX_ACTIVATION)
                    .mul(IntVector.fromArray(INTS, heads.lastWeights, bucket * UNITS + unit))
                    .reduceLanes(VectorOperators.ADD);
        }
        return total;
    }
}
