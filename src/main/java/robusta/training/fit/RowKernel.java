package robusta.training.fit;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static robusta.nnue.LayerKernel.ROUNDER;
import static robusta.training.fit.Weights.START;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import robusta.chess.Colour;
import robusta.nnue.RowChanges;
import robusta.nnue.ThreatNetwork;

/** The vector loops over the rows of a {@link ThreatModel}. Whole rows would not fit a core's cache, so each takes a band. */
final class RowKernel {
    static final int BAND = 64;

    /** Wider vectors would leave too few in a band to keep the processor busy. */
    static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.vectorBitSize() >= 256 ? FloatVector.SPECIES_256 : FloatVector.SPECIES_128;

    private static final VectorSpecies<Short> SHORTS = FLOATS.withLanes(short.class);
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int LANES = FLOATS.length();

    private RowKernel() {}

    /** Sums one band of the listed rows for both views. The band's rows start at {@code band}. */
    static void sum(short[] rounded, int band, int[] entries, int start, int end, short[] sums, int white, int black) {
        for (int tile = 0; tile < BAND; tile += 8 * LANES) {
            ShortVector white0 = ShortVector.zero(SHORTS);
            ShortVector white1 = white0;
            ShortVector white2 = white0;
            ShortVector white3 = white0;
            ShortVector black0 = white0;
            ShortVector black1 = white0;
            ShortVector black2 = white0;
            ShortVector black3 = white0;
            for (int i = start; i < end; i++) {
                int whiteRow = band + tile + RowChanges.row(entries[i], Colour.WHITE) * BAND;
                int blackRow = band + tile + RowChanges.row(entries[i], Colour.BLACK) * BAND;
                white0 = white0.add(ShortVector.fromArray(SHORTS, rounded, whiteRow));
                white1 = white1.add(ShortVector.fromArray(SHORTS, rounded, whiteRow + 2 * LANES));
                white2 = white2.add(ShortVector.fromArray(SHORTS, rounded, whiteRow + 4 * LANES));
                white3 = white3.add(ShortVector.fromArray(SHORTS, rounded, whiteRow + 6 * LANES));
                black0 = black0.add(ShortVector.fromArray(SHORTS, rounded, blackRow));
                black1 = black1.add(ShortVector.fromArray(SHORTS, rounded, blackRow + 2 * LANES));
                black2 = black2.add(ShortVector.fromArray(SHORTS, rounded, blackRow + 4 * LANES));
                black3 = black3.add(ShortVector.fromArray(SHORTS, rounded, blackRow + 6 * LANES));
            }
            white0.intoArray(sums, white + tile);
            white1.intoArray(sums, white + tile + 2 * LANES);
            white2.intoArray(sums, white + tile + 4 * LANES);
            white3.intoArray(sums, white + tile + 6 * LANES);
            black0.intoArray(sums, black + tile);
            black1.intoArray(sums, black + tile + 2 * LANES);
            black2.intoArray(sums, black + tile + 4 * LANES);
            black3.intoArray(sums, black + tile + 6 * LANES);
        }
    }

    /** Rounds the sum of a row's own part and its shared one. */
    static void round(float[] own, int ownAt, float[] shared, int sharedAt, short[] rounded, int target) {
        int half = BAND / 2;
        for (int i = 0; i < half; i += LANES) {
            FloatVector even = FloatVector.fromArray(FLOATS, own, ownAt + i)
                    .add(FloatVector.fromArray(FLOATS, shared, sharedAt + i));
            FloatVector odd = FloatVector.fromArray(FLOATS, own, ownAt + half + i)
                    .add(FloatVector.fromArray(FLOATS, shared, sharedAt + half + i));
            even.mul(ThreatNetwork.HIDDEN_ONE)
                    .add(ROUNDER)
                    .reinterpretAsInts()
                    .and(0xFFFF)
                    .or(odd.mul(ThreatNetwork.HIDDEN_ONE)
                            .add(ROUNDER)
                            .reinterpretAsInts()
                            .lanewise(LSHL, 16))
                    .reinterpretAsShorts()
                    .intoArray(rounded, target + 2 * i);
        }
    }

    /**
     * Sums the gradients of the listed views. An int holds the upper 16 bits of two floats; the odd one is
     * read just as it is, as its neighbour only disturbs bits that were cut anyway.
     */
    static void gather(int[] gradients, int band, int[] views, int start, int end, float[] total) {
        int half = BAND / 2;
        for (int tile = 0; tile < half; tile += 4 * LANES) {
            FloatVector even0 = FloatVector.zero(FLOATS);
            FloatVector even1 = even0;
            FloatVector even2 = even0;
            FloatVector even3 = even0;
            FloatVector odd0 = even0;
            FloatVector odd1 = even0;
            FloatVector odd2 = even0;
            FloatVector odd3 = even0;
            for (int i = start; i < end; i++) {
                int at = band + tile + views[i] * half;
                IntVector pairs0 = IntVector.fromArray(INTS, gradients, at);
                IntVector pairs1 = IntVector.fromArray(INTS, gradients, at + LANES);
                IntVector pairs2 = IntVector.fromArray(INTS, gradients, at + 2 * LANES);
                IntVector pairs3 = IntVector.fromArray(INTS, gradients, at + 3 * LANES);
                even0 = even0.add(pairs0.lanewise(LSHL, 16).reinterpretAsFloats());
                even1 = even1.add(pairs1.lanewise(LSHL, 16).reinterpretAsFloats());
                even2 = even2.add(pairs2.lanewise(LSHL, 16).reinterpretAsFloats());
                even3 = even3.add(pairs3.lanewise(LSHL, 16).reinterpretAsFloats());
                odd0 = odd0.add(pairs0.reinterpretAsFloats());
                odd1 = odd1.add(pairs1.reinterpretAsFloats());
                odd2 = odd2.add(pairs2.reinterpretAsFloats());
                odd3 = odd3.add(pairs3.reinterpretAsFloats());
            }
            int at = START + tile;
            even0.intoArray(total, at);
            even1.intoArray(total, at + LANES);
            even2.intoArray(total, at + 2 * LANES);
            even3.intoArray(total, at + 3 * LANES);
            odd0.intoArray(total, at + half);
            odd1.intoArray(total, at + half + LANES);
            odd2.intoArray(total, at + half + 2 * LANES);
            odd3.intoArray(total, at + half + 3 * LANES);
        }
    }
}
