package robusta.training.fit;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static robusta.nnue.SmallLayers.CLAMPED;
import static robusta.nnue.SmallLayers.FIRST;
import static robusta.nnue.SmallLayers.FIRST_BIASES;
import static robusta.nnue.SmallLayers.FIRST_UNITS;
import static robusta.nnue.SmallLayers.LAST_BIAS;
import static robusta.nnue.SmallLayers.LAST_WEIGHTS;
import static robusta.nnue.SmallLayers.PRODUCT_ONE;
import static robusta.nnue.SmallLayers.SECOND;
import static robusta.nnue.SmallLayers.SECOND_BIASES;
import static robusta.nnue.SmallLayers.SECOND_UNITS;
import static robusta.nnue.SmallLayers.SECOND_WEIGHTS;
import static robusta.nnue.SmallLayers.SQUARED;
import static robusta.nnue.SmallLayers.UNITS;
import static robusta.training.fit.RowKernel.BAND;
import static robusta.training.fit.Weights.START;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import robusta.nnue.Aligned;
import robusta.nnue.SmallLayers;

/** The backward pass through {@link SmallLayers}, and the sums of their weights' gradients. Rounding counts as exact. */
final class LayerGradients {
    private static final VectorSpecies<Float> FLOATS = RowKernel.FLOATS;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final VectorSpecies<Short> SHORTS = FLOATS.withLanes(short.class);
    private static final int LANES = FLOATS.length();
    private static final short CEILING = 255;

    final float[] first;
    final float[] later;

    private final ThreatModel model;
    private final int width;

    // The loss's slope at each value of the sample in hand. The products' go even, then odd.
    private final float[] unitSlopes = new float[UNITS];
    private final float[] productSlopes;

    LayerGradients(ThreatModel model) {
        this.model = model;
        width = model.shape.width();
        first = Aligned.floats(model.first.count);
        later = new float[START + model.later.count];
        productSlopes = new float[width];
    }

    /** Takes the slope at the output back to the products, and adds to the weights' gradients on the way. */
    void throughLayers(SmallLayers forward, int bucket, float slope) {
        int floats = START + bucket * SmallLayers.FLOATS;
        throughLast(forward.units, floats, slope);
        throughSecond(forward.units, floats);
        throughActivations(forward.units, floats);
        throughFirst(forward.products, START + bucket * FIRST_UNITS * width);
    }

    private void throughLast(float[] units, int floats, float slope) {
        later[floats + LAST_BIAS] += slope;
        for (int i = 0; i < UNITS - FIRST; i += LANES) {
            int at = floats + LAST_WEIGHTS + i;
            FloatVector.fromArray(FLOATS, units, FIRST + i)
                    .mul(slope)
                    .add(FloatVector.fromArray(FLOATS, later, at))
                    .intoArray(later, at);
            FloatVector.fromArray(FLOATS, model.later.values, at).mul(slope).intoArray(unitSlopes, FIRST + i);
        }
        for (int unit = 0; unit < SECOND_UNITS; unit += LANES) {
            int at = floats + SECOND_BIASES + unit;
            FloatVector value = FloatVector.fromArray(FLOATS, units, SECOND + unit);
            FloatVector passed = FloatVector.fromArray(FLOATS, unitSlopes, SECOND + unit)
                    .blend(0, value.mul(value.sub(1)).compare(EQ, 0));
            passed.intoArray(unitSlopes, SECOND + unit);
            passed.add(FloatVector.fromArray(FLOATS, later, at)).intoArray(later, at);
        }
    }

    private void throughSecond(float[] units, int floats) {
        float[] weights = model.later.values;
        for (int input = 0; input < FIRST; input++) {
            FloatVector total = FloatVector.zero(FLOATS);
            for (int unit = 0; unit < SECOND_UNITS; unit += LANES) {
                int at = floats + SECOND_WEIGHTS + input * SECOND_UNITS + unit;
                FloatVector slopes = FloatVector.fromArray(FLOATS, unitSlopes, SECOND + unit);
                total = total.add(slopes.mul(FloatVector.fromArray(FLOATS, weights, at)));
                slopes.mul(units[input])
                        .add(FloatVector.fromArray(FLOATS, later, at))
                        .intoArray(later, at);
            }
            unitSlopes[input] = total.reduceLanes(ADD);
        }
    }

    private void throughActivations(float[] units, int floats) {
        for (int unit = 0; unit < FIRST_UNITS; unit += LANES) {
            int at = floats + FIRST_BIASES + unit;
            FloatVector clamped = FloatVector.fromArray(FLOATS, units, CLAMPED + unit);
            FloatVector viaClamped = FloatVector.fromArray(FLOATS, unitSlopes, CLAMPED + unit)
                    .blend(0, clamped.mul(clamped.sub(1)).compare(EQ, 0));
            FloatVector viaSquared = FloatVector.fromArray(FLOATS, unitSlopes, SQUARED + unit)
                    .mul(FloatVector.fromArray(FLOATS, units, FIRST + unit).mul(2))
                    .blend(
                            0,
                            FloatVector.fromArray(FLOATS, units, SQUARED + unit).compare(EQ, 1));
            FloatVector slopes = FloatVector.fromArray(FLOATS, unitSlopes, FIRST + unit)
                    .add(viaClamped)
                    .add(viaSquared);
            slopes.intoArray(unitSlopes, FIRST + unit);
            slopes.add(FloatVector.fromArray(FLOATS, later, at)).intoArray(later, at);
        }
    }

    private void throughFirst(int[] products, int bucketAt) {
        float[] weights = model.first.values;
        float[] gradient = first;
        int half = width / 2;
        for (int i = 0; i < half; i += LANES) {
            IntVector pairs = IntVector.fromArray(INTS, products, i);
            FloatVector even = ((FloatVector) pairs.and(0xFFFF).convert(I2F, 0)).mul(1f / PRODUCT_ONE);
            FloatVector odd = ((FloatVector) pairs.lanewise(LSHR, 16).convert(I2F, 0)).mul(1f / PRODUCT_ONE);
            FloatVector evenSlopes = FloatVector.zero(FLOATS);
            FloatVector oddSlopes = evenSlopes;
            for (int unit = 0; unit < FIRST_UNITS; unit++) {
                int at = bucketAt + unit * width + i;
                FloatVector slope = FloatVector.broadcast(FLOATS, unitSlopes[FIRST + unit]);
                evenSlopes = evenSlopes.add(slope.mul(FloatVector.fromArray(FLOATS, weights, at)));
                oddSlopes = oddSlopes.add(slope.mul(FloatVector.fromArray(FLOATS, weights, at + half)));
                slope.mul(even).add(FloatVector.fromArray(FLOATS, gradient, at)).intoArray(gradient, at);
                slope.mul(odd)
                        .add(FloatVector.fromArray(FLOATS, gradient, at + half))
                        .intoArray(gradient, at + half);
            }
            evenSlopes.intoArray(productSlopes, i);
            oddSlopes.intoArray(productSlopes, half + i);
        }
    }

    /** After {@link #throughLayers}: stores the gradient of one view's sums, each float cut to its upper 16 bits. */
    void throughProducts(short[] sums, int view, int side, ViewGradients gradients, int number) {
        int half = width / 2;
        for (int band = 0; band < width; band += BAND) {
            int partners = band < half ? band + half : band - half;
            int products = (side * half + Math.min(band, partners)) / 2;
            throughFactor(sums, view + band, view + partners, products, gradients.values, gradients.at(number, band));
        }
    }

    private void throughFactor(short[] sums, int factors, int partners, int products, int[] gradients, int target) {
        for (int i = 0; i < BAND / 2; i += LANES) {
            ShortVector factor = ShortVector.fromArray(SHORTS, sums, factors + 2 * i);
            ShortVector partner = ShortVector.fromArray(SHORTS, sums, partners + 2 * i);
            // A factor passes a gradient while it is between its clamps, that is, while both differences are negative.
            ShortVector passes = factor.neg().and(factor.sub(CEILING)).lanewise(ASHR, 15);
            IntVector pairs = partner.max((short) 0).min(CEILING).and(passes).reinterpretAsInts();
            FloatVector even = ((FloatVector) pairs.and(0xFFFF).convert(I2F, 0))
                    .mul(FloatVector.fromArray(FLOATS, productSlopes, products + i));
            FloatVector odd = ((FloatVector) pairs.lanewise(LSHR, 16).convert(I2F, 0))
                    .mul(FloatVector.fromArray(FLOATS, productSlopes, width / 2 + products + i));
            even.mul(1f / 256)
                    .reinterpretAsInts()
                    .lanewise(LSHR, 16)
                    .or(odd.mul(1f / 256).reinterpretAsInts().and(0xFFFF0000))
                    .intoArray(gradients, target + i);
        }
    }
}
