package robusta.nnue;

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

import java.util.Arrays;

/** The small layers in plain loops, for one thread. */
final class ScalarLayerKernel implements LayerKernel {
    private final int[] run = new int[2 * FIRST_UNITS];
    private final int[] totals = new int[FIRST_UNITS];

    @Override
    public void multiplyHalves(short[] sums, int view, int[] products, int target, int width) {
        for (int i = 0; i < width / 2; i += 2) {
            int even = product(sums[view + i], sums[view + width / 2 + i]);
            int odd = product(sums[view + i + 1], sums[view + width / 2 + i + 1]);
            products[target + i / 2] = even | (odd << 16);
        }
    }

    private static int product(int first, int second) {
        return (clamped(first) * clamped(second) + 256) >> 9;
    }

    private static int clamped(int sum) {
        return Math.min(sum & ~(sum >> 31), 255);
    }

    @Override
    public void firstLayer(int[] products, short[] weights, int row, float[] floats, int bucket, float[] units) {
        Arrays.fill(totals, 0);
        for (int first = 0; first < products.length; first += PAIRS_PER_RUN) {
            Arrays.fill(run, 0);
            for (int pair = first; pair < first + PAIRS_PER_RUN; pair++) {
                if (products[pair] != 0) {
                    addPair(products[pair], weights, row + pair * run.length);
                }
            }
            for (int unit = 0; unit < FIRST_UNITS; unit++) {
                totals[unit] += (short) run[2 * unit] + (short) run[2 * unit + 1];
            }
        }
        for (int unit = 0; unit < FIRST_UNITS; unit++) {
            float sum = totals[unit] * FIRST_STEP + floats[bucket + FIRST_BIASES + unit];
            units[FIRST + unit] = sum;
            units[CLAMPED + unit] = clamp(sum);
            units[SQUARED + unit] = clamp(sum * sum);
        }
    }

    private void addPair(int pair, short[] weights, int row) {
        for (int i = 0; i < 2 * FIRST_UNITS; i += 2) {
            run[i] += (pair & 0xFFFF) * weights[row + i];
            run[i + 1] += (pair >>> 16) * weights[row + i + 1];
        }
    }

    @Override
    public void secondLayer(float[] floats, int bucket, float[] units) {
        for (int unit = 0; unit < SECOND_UNITS; unit++) {
            float sum = floats[bucket + SECOND_BIASES + unit];
            for (int i = 0; i < FIRST_UNITS; i++) {
                int row = bucket + SECOND_WEIGHTS + i * SECOND_UNITS + unit;
                sum += floats[row] * units[CLAMPED + i] + floats[row + SQUARED * SECOND_UNITS] * units[SQUARED + i];
            }
            units[SECOND + unit] = clamp(sum);
        }
    }

    private static float clamp(float value) {
        return Math.max(0, Math.min(1, value));
    }

    @Override
    public int lastLayer(float[] floats, int bucket, float[] units) {
        int total = 0;
        for (int i = 0; i < UNITS - FIRST; i++) {
            float term = units[FIRST + i] * floats[bucket + LAST_WEIGHTS + i] * OUTPUT_ONE;
            total += Float.floatToRawIntBits(term + ROUNDER) - Float.floatToRawIntBits(ROUNDER);
        }
        return total;
    }
}
