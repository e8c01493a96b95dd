package robusta.training.fit;

import static robusta.training.fit.SliceKernel.ACTIVATION_INTS;
import static robusta.training.fit.SliceKernel.GRADIENT_INTS;
import static robusta.training.fit.SliceKernel.UNITS;
import static robusta.training.fit.Weights.START;

import java.util.Arrays;
import robusta.nnue.Aligned;
import robusta.nnue.PieceNetwork;
import robusta.nnue.Shape;

/**
 * A band of hidden units with all their weights. Bands share nothing, so threads train them side by side, and one zone of
 * one band fits a core's cache. The forward pass uses the rounded weights, so the network learns to live with rounding.
 */
final class Slice {
    private static final int ROWS = Shape.ROWS_PER_ZONE;
    private static final int ZONE_WEIGHTS = ROWS * UNITS;
    private static final float PER_SQUARED_ONE = 1f / (PieceNetwork.HIDDEN_ONE * PieceNetwork.HIDDEN_ONE);

    /** A zone's own weights learn slowly but decay as fast as the rest, or they would learn single games by heart. */
    private static final float ZONE_RATE = 0.3f;

    private static final float OUTPUT_RATE = 0.5f;

    /** By sample: this band's share of the output. */
    final float[] outputs;

    private final PieceModel model;
    private final int firstUnit;
    private final Weights zoned;
    private final Weights shared;
    private final Weights output;
    private final short[] roundedHidden;
    private final float[] roundedOutput;
    private final int[] activations;
    private final int[] viewGradients = Aligned.ints(Batch.CHUNK_VIEWS * GRADIENT_INTS);
    private final float[] zoneGradient = Aligned.floats(ZONE_WEIGHTS);
    private final float[] sharedGradient = Aligned.floats(ZONE_WEIGHTS);
    private final float[] outputGradient;

    Slice(PieceModel model, int firstUnit, int batchSize) {
        this.model = model;
        this.firstUnit = firstUnit;
        zoned = Weights.aligned(model.shape.zones() * ZONE_WEIGHTS);
        shared = Weights.aligned(ZONE_WEIGHTS);
        output = Weights.plain(2 * model.shape.outputBuckets() * UNITS);
        roundedHidden = Aligned.shorts(zoned.count);
        roundedOutput = Aligned.floats(output.count);
        outputGradient = Aligned.floats(output.count);
        activations = Aligned.ints(2 * batchSize * ACTIVATION_INTS);
        outputs = new float[batchSize];
        exchange(false);
        roundAll();
    }

    /** Writes the weights back to the model, and rounds them afresh as a run resumed from it would. */
    void save() {
        exchange(true);
        roundAll();
    }

    private void exchange(boolean back) {
        zoned.exchange(model.zoned, model.shape.width(), firstUnit, UNITS, back);
        shared.exchange(model.shared, model.shape.width(), firstUnit, UNITS, back);
        output.exchange(model.output, model.shape.width(), firstUnit, UNITS, back);
    }

    void forward(Batch batch) {
        Arrays.fill(outputs, 0);
        for (int zone = 0; zone < model.shape.zones(); zone++) {
            int rows = Aligned.SHORTS + zone * ZONE_WEIGHTS;
            for (int view = batch.zoneStarts[zone]; view < batch.zoneStarts[zone + 1]; view++) {
                int at = START + view * ACTIVATION_INTS;
                SliceKernel.activate(
                        roundedHidden,
                        rows,
                        batch.rows,
                        batch.rowStarts[view],
                        batch.rowStarts[view + 1],
                        activations,
                        at);
                float sum = SliceKernel.output(activations, at, roundedOutput, START + batch.outputRows[view] * UNITS);
                outputs[batch.sides[view] >> 1] += sum * PER_SQUARED_ONE;
            }
        }
    }

    /**
     * Takes one step, given the loss's slope at each sample's output. A zone is updated and rounded while it is in cache,
     * so the shared part's change reaches the rounded weights one step late, which momentum hides.
     */
    void backward(Batch batch, float[] slopes, Stride stride) {
        int chunk = 0;
        for (int zone = 0; zone < model.shape.zones(); zone++) {
            for (int view = batch.zoneStarts[zone]; view < batch.zoneStarts[zone + 1]; view += Batch.CHUNK_VIEWS) {
                differentiateViews(batch, slopes, view, batch.chunkEnd(zone, view));
                gatherRows(batch, chunk++, batch.rowStarts[view]);
            }
            SliceKernel.addTo(sharedGradient, zoneGradient, ZONE_WEIGHTS);
            zoned.step(zone * ZONE_WEIGHTS, ZONE_WEIGHTS, zoneGradient, stride.rate() * ZONE_RATE, stride.retained());
            roundZone(zone);
        }
        shared.step(0, ZONE_WEIGHTS, sharedGradient, stride.rate(), stride.retained());
        output.step(0, output.count, outputGradient, stride.rate() * OUTPUT_RATE, stride.retained());
        roundOutput();
    }

    private void differentiateViews(Batch batch, float[] slopes, int firstView, int endView) {
        for (int view = firstView; view < endView; view++) {
            int at = START + view * ACTIVATION_INTS;
            int row = START + batch.outputRows[view] * UNITS;
            int target = START + (view - firstView) * GRADIENT_INTS;
            float slope = slopes[batch.sides[view] >> 1];
            SliceKernel.addOutputGradient(activations, at, slope * PER_SQUARED_ONE, outputGradient, row);
            SliceKernel.sumGradient(
                    activations, at, slope * (2f / PieceNetwork.HIDDEN_ONE), roundedOutput, row, viewGradients, target);
        }
    }

    private void gatherRows(Batch batch, int chunk, int firstEntry) {
        int start = firstEntry;
        for (int row = 0; row < ROWS; row++) {
            int end = batch.viewEnds[chunk * ROWS + row];
            if (start < end) {
                SliceKernel.gather(viewGradients, batch.viewsByRow, start, end, zoneGradient, START + row * UNITS);
            }
            start = end;
        }
    }

    private void roundAll() {
        for (int zone = 0; zone < model.shape.zones(); zone++) {
            roundZone(zone);
        }
        roundOutput();
    }

    private void roundZone(int zone) {
        for (int row = 0; row < ZONE_WEIGHTS; row += UNITS) {
            int at = zone * ZONE_WEIGHTS + row;
            SliceKernel.round(zoned.values, START + at, shared.values, START + row, roundedHidden, Aligned.SHORTS + at);
        }
    }

    /** Also clips the weights, so that the engine's 16-bit products cannot overflow. */
    private void roundOutput() {
        for (int i = START; i < START + output.count; i++) {
            output.values[i] =
                    Math.max(-PieceModel.MAX_OUTPUT_WEIGHT, Math.min(PieceModel.MAX_OUTPUT_WEIGHT, output.values[i]));
            roundedOutput[i] = (float) Math.rint(output.values[i] * PieceModel.OUTPUT_STEPS) / PieceModel.OUTPUT_STEPS;
        }
    }
}
