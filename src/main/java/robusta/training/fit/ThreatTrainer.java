package robusta.training.fit;

import static robusta.training.fit.RowKernel.BAND;
import static robusta.training.fit.Weights.START;

import java.util.Arrays;
import robusta.training.data.Dataset;
import robusta.training.data.Samples;

/**
 * Trains a {@link ThreatModel}. Threads first share the samples, then the bands: each row that the batch touched sums the
 * gradients of its views, takes its step and is rounded, all while it is in cache.
 */
final class ThreatTrainer extends Trainer {
    private static final int SAMPLES_PER_PART = 1024;
    private static final int MAX_PARTS = 64;

    // Shares of the learning rate. A zone's own weights are slow, or they would learn single games by heart.
    private static final float PIECE_FAMILY_RATE = 1;
    private static final float ZONE_RATE = 0.3f;
    private static final float THREAT_FAMILY_RATE = 0.2f;
    private static final float THREAT_RATE = 0.4f;
    private static final float LAYER_RATE = 0.4f;

    private final ThreatModel model;
    private final int width;
    private final short[] rounded;
    private final ViewGradients viewGradients;
    private final ThreadLocal<Accumulators> accumulators;
    private final int tasksPerBand;
    private final ThreatPart[] parts;
    private final int partSize;
    private final float[] firstGradient;
    private final float[] laterGradient;

    /** A row's views run from {@code rowStarts[row]} to the next row's start. */
    private final int[] rowStarts;

    private int[] viewsByRow = new int[0];

    ThreatTrainer(ThreatModel model, Dataset data, Schedule schedule, int threads, float thinning) {
        super(model, data, schedule, threads);
        this.model = model;
        width = model.shape.width();
        rounded = model.rounded();
        parts = new ThreatPart[Math.min(MAX_PARTS, (schedule.batchSize() - 1) / SAMPLES_PER_PART + 1)];
        partSize = (schedule.batchSize() - 1) / parts.length + 1;
        viewGradients = new ViewGradients(2 * parts.length * partSize, width);
        accumulators = ThreadLocal.withInitial(() -> new Accumulators(model, partSize));
        tasksPerBand = (2 * threads - 1) / (width / BAND) + 1;
        Arrays.setAll(parts, i -> new ThreatPart(model, rounded, viewGradients, i * partSize, partSize, thinning));
        firstGradient = new float[START + model.first.count];
        laterGradient = new float[START + model.later.count];
        rowStarts = new int[model.shape.rows() + 1];
        draw(model.steps);
    }

    @Override
    public double step() {
        Stride stride = schedule.strideAt(model.steps++);
        double loss = runParts(drawn, 0, true) / drawn.size();
        placeRows();
        workers.run(parts.length, task -> parts[task].listViewsByRow(viewsByRow));
        int rowTasks = width / BAND * tasksPerBand;
        workers.run(rowTasks + 2, task -> {
            if (task < rowTasks) {
                stepFamilies(task / tasksPerBand * BAND, task % tasksPerBand, stride);
            } else if (task == rowTasks) {
                stepLayers(stride);
            } else {
                draw(model.steps);
            }
        });
        return loss;
    }

    @Override
    double totalLoss(Samples samples, int first) {
        return runParts(samples, first, false);
    }

    private double runParts(Samples samples, int first, boolean learns) {
        int end = Math.min(samples.size(), first + schedule.batchSize());
        double[] losses = new double[parts.length];
        workers.run(parts.length, task -> {
            int start = first + task * partSize;
            losses[task] = parts[task].run(
                    samples,
                    start,
                    Math.min(end, start + partSize),
                    accumulators.get(),
                    schedule.resultWeight(),
                    learns);
        });
        return Arrays.stream(losses).sum();
    }

    /** The middle of a counting sort: turns each part's counts into its places in {@link #viewsByRow}. */
    private void placeRows() {
        int place = 0;
        for (int row = 0; row < rowStarts.length - 1; row++) {
            for (ThreatPart part : parts) {
                int count = part.rowCursors[row];
                part.rowCursors[row] = place;
                place += count;
            }
            rowStarts[row + 1] = place;
        }
        if (place > viewsByRow.length) {
            viewsByRow = new int[place + place / 4];
        }
    }

    private void stepLayers(Stride stride) {
        for (ThreatPart part : parts) {
            SliceKernel.addTo(firstGradient, part.gradients.first, model.first.count);
            SliceKernel.addTo(laterGradient, part.gradients.later, model.later.count);
            Arrays.fill(part.gradients.first, START, START + model.first.count, 0);
            Arrays.fill(part.gradients.later, 0);
        }
        model.first.step(0, model.first.count, firstGradient, stride.rate() * LAYER_RATE, stride.retained());
        model.later.step(0, model.later.count, laterGradient, stride.rate() * LAYER_RATE, stride.retained());
        model.roundFirstLayer(rounded);
    }

    private void stepFamilies(int band, int firstFamily, Stride stride) {
        float[] rowGradient = new float[START + BAND];
        float[] familyGradient = new float[START + BAND];
        for (int family = firstFamily; family < RowFamilies.COUNT; family += tasksPerBand) {
            boolean ofPieces = family < RowFamilies.PIECES;
            float rowRate = stride.rate() * (ofPieces ? ZONE_RATE : THREAT_RATE);
            boolean touched = false;
            for (int row : model.families.rows(family)) {
                if (rowStarts[row] < rowStarts[row + 1]) {
                    RowKernel.gather(
                            viewGradients.values,
                            viewGradients.at(0, band),
                            viewsByRow,
                            rowStarts[row],
                            rowStarts[row + 1],
                            rowGradient);
                    SliceKernel.addTo(familyGradient, rowGradient, BAND);
                    model.own.step(model.ownAt(row, band) - START, BAND, rowGradient, rowRate, stride.retained());
                    touched = true;
                }
            }
            if (touched) {
                float familyRate = stride.rate() * (ofPieces ? PIECE_FAMILY_RATE : THREAT_FAMILY_RATE);
                model.shared.step(
                        model.sharedAt(family, band) - START, BAND, familyGradient, familyRate, stride.retained());
                model.roundFamily(family, band, rounded);
            }
        }
    }

    @Override
    public Model model() {
        return model;
    }
}
