package robusta.training.fit;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.XOR;
import static robusta.nnue.LayerKernel.ROUNDER;
import static robusta.training.fit.Weights.START;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import robusta.chess.Colour;
import robusta.nnue.Aligned;
import robusta.nnue.ByteRows;
import robusta.nnue.RowChanges;
import robusta.nnue.ThreatNetwork;

/** The vector loops over the rows of a {@link ThreatModel}. Whole rows would not fit a core's cache, so each takes a band. */
final class RowKernel {
    static final int BAND = 64;

    /** Rounded, a row's band is one cache line: its halves are packed as {@link ByteRows} packs a whole row's. */
    static final int BAND_SHORTS = BAND / 2;

    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    private static final VectorSpecies<Short> SHORTS = FLOATS.withLanes(short.class);
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int LANES = FLOATS.length();

    /** The widest vectors hold a band in half as many registers as a loop keeps. */
    private static final boolean NARROW = 8 * LANES <= BAND;

    private static final float MAX_WEIGHT = ByteRows.MAX_WEIGHT / (float) ThreatNetwork.HIDDEN_ONE;

    private RowKernel() {}

    /** Sums one band of the listed rows for both views. The band's rows start at {@code band}. */
    static void sum(short[] rounded, int band, int[] entries, int start, int end, short[] sums, int white, int black) {
        ShortVector lessOffsets = ShortVector.broadcast(SHORTS, (short) (ByteRows.LOW_OFFSET * (start - end)));
        for (int tile = 0; tile < BAND_SHORTS; tile += 4 * LANES) {
            ShortVector white0 = lessOffsets;
            ShortVector white1 = lessOffsets;
            ShortVector black0 = lessOffsets;
            ShortVector black1 = lessOffsets;
            ShortVector whiteHigh0 = ShortVector.zero(SHORTS);
            ShortVector whiteHigh1 = whiteHigh0;
            ShortVector blackHigh0 = whiteHigh0;
            ShortVector blackHigh1 = whiteHigh0;
            for (int i = start; i < end; i++) {
                int whiteRow = Aligned.small(band + tile + RowChanges.row(entries[i], Colour.WHITE) * BAND_SHORTS);
                int blackRow = Aligned.small(band + tile + RowChanges.row(entries[i], Colour.BLACK) * BAND_SHORTS);
                ShortVector whitePairs0 = ShortVector.fromArray(SHORTS, rounded, whiteRow);
                white0 = white0.add(whitePairs0);
                whiteHigh0 = whiteHigh0.add(whitePairs0.lanewise(ASHR, 8));
                ShortVector blackPairs0 = ShortVector.fromArray(SHORTS, rounded, blackRow);
                black0 = black0.add(blackPairs0);
                blackHigh0 = blackHigh0.add(blackPairs0.lanewise(ASHR, 8));
                if (NARROW) {
                    ShortVector whitePairs1 = ShortVector.fromArray(SHORTS, rounded, whiteRow + 2 * LANES);
                    white1 = white1.add(whitePairs1);
                    whiteHigh1 = whiteHigh1.add(whitePairs1.lanewise(ASHR, 8));
                    ShortVector blackPairs1 = ShortVector.fromArray(SHORTS, rounded, blackRow + 2 * LANES);
                    black1 = black1.add(blackPairs1);
                    blackHigh1 = blackHigh1.add(blackPairs1.lanewise(ASHR, 8));
                }
            }
            white0.sub(whiteHigh0.lanewise(LSHL, 8)).intoArray(sums, white + tile);
            whiteHigh0.intoArray(sums, white + BAND_SHORTS + tile);
            black0.sub(blackHigh0.lanewise(LSHL, 8)).intoArray(sums, black + tile);
            blackHigh0.intoArray(sums, black + BAND_SHORTS + tile);
            if (NARROW) {
                white1.sub(whiteHigh1.lanewise(LSHL, 8)).intoArray(sums, white + tile + 2 * LANES);
                whiteHigh1.intoArray(sums, white + BAND_SHORTS + tile + 2 * LANES);
                black1.sub(blackHigh1.lanewise(LSHL, 8)).intoArray(sums, black + tile + 2 * LANES);
                blackHigh1.intoArray(sums, black + BAND_SHORTS + tile + 2 * LANES);
            }
        }
    }

    /** Takes from a row's own part whatever would carry its weight beyond a byte. */
    static void clip(float[] own, int ownAt, float[] shared, int sharedAt) {
        for (int i = 0; i < BAND; i += LANES) {
            FloatVector part = FloatVector.fromArray(FLOATS, own, ownAt + i);
            FloatVector common = FloatVector.fromArray(FLOATS, shared, sharedAt + i);
            FloatVector highest = FloatVector.broadcast(FLOATS, MAX_WEIGHT).sub(common);
            FloatVector lowest = FloatVector.broadcast(FLOATS, -MAX_WEIGHT).sub(common);
            part.blend(highest, part.compare(GT, highest))
                    .blend(lowest, part.compare(LT, lowest))
                    .intoArray(own, ownAt + i);
        }
    }

    /** Rounds the sum of a row's own part and its shared one. An int takes a byte from each quarter of the band's floats. */
    static void round(float[] own, int ownAt, float[] shared, int sharedAt, short[] rounded, int target) {
        int quarter = BAND / 4;
        for (int i = 0; i < quarter; i += LANES) {
            IntVector bytes = IntVector.zero(INTS);
            for (int part = 0; part < 4; part++) {
                int at = part * quarter + i;
                bytes = bytes.or(FloatVector.fromArray(FLOATS, own, ownAt + at)
                        .add(FloatVector.fromArray(FLOATS, shared, sharedAt + at))
                        .mul(ThreatNetwork.HIDDEN_ONE)
                        .add(ROUNDER)
                        .reinterpretAsInts()
                        .and(0xFF)
                        .lanewise(LSHL, Byte.SIZE * part));
            }
            bytes.reinterpretAsShorts()
                    .lanewise(XOR, (short) ByteRows.LOW_OFFSET)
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
                int at = Aligned.small(band + tile + views[i] * half);
                IntVector pairs0 = IntVector.fromArray(INTS, gradients, at);
                IntVector pairs1 = IntVector.fromArray(INTS, gradients, at + LANES);
                even0 = even0.add(pairs0.lanewise(LSHL, 16).reinterpretAsFloats());
                even1 = even1.add(pairs1.lanewise(LSHL, 16).reinterpretAsFloats());
                odd0 = odd0.add(pairs0.reinterpretAsFloats());
                odd1 = odd1.add(pairs1.reinterpretAsFloats());
                if (NARROW) {
                    IntVector pairs2 = IntVector.fromArray(INTS, gradients, at + 2 * LANES);
                    IntVector pairs3 = IntVector.fromArray(INTS, gradients, at + 3 * LANES);
                    even2 = even2.add(pairs2.lanewise(LSHL, 16).reinterpretAsFloats());
                    even3 = even3.add(pairs3.lanewise(LSHL, 16).reinterpretAsFloats());
                    odd2 = odd2.add(pairs2.reinterpretAsFloats());
                    odd3 = odd3.add(pairs3.reinterpretAsFloats());
                }
            }
            int at = START + tile;
            even0.intoArray(total, at);
            even1.intoArray(total, at + LANES);
            odd0.intoArray(total, at + half);
            odd1.intoArray(total, at + half + LANES);
            if (NARROW) {
                even2.intoArray(total, at + 2 * LANES);
                even3.intoArray(total, at + 3 * LANES);
                odd2.intoArray(total, at + half + 2 * LANES);
                odd3.intoArray(total, at + half + 3 * LANES);
            }
        }
    }
}
