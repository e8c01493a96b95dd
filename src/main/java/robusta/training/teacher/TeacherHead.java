package robusta.training.teacher;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import robusta.nnue.Aligned;

/** The teacher's three small layers, with one thread's scratch space. The arithmetic matches Stockfish's exactly. */
final class TeacherHead {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int HALF = Teacher.WIDTH / 2;
    private static final int UNITS = Teacher.SECOND_UNITS;
    private static final int MAX_ACTIVATION = 127;

    /** The first layer's last unit skips the other layers. */
    private static final int SKIP_UNIT = Teacher.FIRST_UNITS - 1;

    private final Teacher teacher;
    private final short[] inputs = Aligned.shorts(Teacher.WIDTH);
    private final int[] activations = new int[2 * SKIP_UNIT];

    TeacherHead(Teacher teacher) {
        this.teacher = teacher;
    }

    int output(int head, short[] sums, int mover, int opponent) {
        multiplyHalves(sums, mover, Aligned.SHORTS);
        multiplyHalves(sums, opponent, Aligned.SHORTS + HALF);
        for (int unit = 0; unit < SKIP_UNIT; unit++) {
            long sum = firstLayer(head * Teacher.FIRST_UNITS + unit);
            activations[unit] = (int) Math.min(MAX_ACTIVATION, ((sum * sum) >> 12) / 128);
            activations[SKIP_UNIT + unit] = (int) Math.max(0, Math.min(MAX_ACTIVATION, sum >> 6));
        }
        return lastLayers(head) + firstLayer(head * Teacher.FIRST_UNITS + SKIP_UNIT) * 9600 / 8128;
    }

    private void multiplyHalves(short[] sums, int view, int target) {
        for (int i = 0; i < HALF; i += SHORTS.length()) {
            ShortVector first = ShortVector.fromArray(SHORTS, sums, view + i).max((short) 0);
            ShortVector second =
                    ShortVector.fromArray(SHORTS, sums, view + HALF + i).max((short) 0);
            first.min((short) MAX_ACTIVATION)
                    .mul(second.min((short) MAX_ACTIVATION))
                    .lanewise(VectorOperators.ASHR, 7)
                    .intoArray(inputs, target + i);
        }
    }

    private int firstLayer(int unit) {
        short[] weights = teacher.firstWeights;
        int row = unit * Teacher.WIDTH;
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
        return teacher.firstBiases[unit] + total.reduceLanes(VectorOperators.ADD);
    }

    private int lastLayers(int head) {
        int total = teacher.lastBiases[head];
        for (int unit = 0; unit < UNITS; unit += INTS.length()) {
            IntVector sum = IntVector.fromArray(INTS, teacher.secondBiases, head * UNITS + unit);
            for (int input = 0; input < activations.length; input++) {
                int row = (head * UNITS + input) * UNITS;
                sum = sum.add(IntVector.fromArray(INTS, teacher.secondWeights, row + unit)
                        .mul(activations[input]));
            }
            total += sum.lanewise(VectorOperators.ASHR, 6)
                    .max(0)
                    .min(MAX_ACTIVATION)
                    .mul(IntVector.fromArray(INTS, teacher.lastWeights, head * UNITS + unit))
                    .reduceLanes(VectorOperators.ADD);
        }
        return total;
    }
}
