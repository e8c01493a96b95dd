package robusta.training.fit;

import static robusta.training.fit.Weights.START;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import robusta.training.data.Dataset;
import robusta.training.data.Samples;

/** Trains a {@link PieceModel}, in bands of hidden units that threads share. */
final class PieceTrainer extends Trainer {
    private static final int LOSS_TASKS = 4;

    private final PieceModel model;
    private final List<Slice> slices = new ArrayList<>();
    private final float[] slopes;
    private final float[] biasGradient = new float[START + PieceModel.BIAS_SLOTS];
    private Batch batch;
    private Batch spare;

    PieceTrainer(PieceModel model, Dataset data, Schedule schedule, int threads) {
        super(model, data, schedule, threads);
        this.model = model;
        for (int unit = 0; unit < model.shape.width(); unit += SliceKernel.UNITS) {
            slices.add(new Slice(model, unit, schedule.batchSize()));
        }
        slopes = new float[schedule.batchSize()];
        batch = new Batch(model.shape, schedule.batchSize());
        spare = new Batch(model.shape, schedule.batchSize());
        draw(model.steps, batch);
    }

    @Override
    public double step() {
        Stride stride = schedule.strideAt(model.steps);
        // The next batch is made ready as one more task beside the slices.
        workers.run(slices.size() + 1, task -> {
            if (task == 0) {
                draw(model.steps + 1, spare);
            } else {
                slices.get(task - 1).forward(batch);
            }
        });
        double loss = measure(batch) / batch.size;
        workers.run(slices.size(), task -> slices.get(task).backward(batch, slopes, stride));
        for (int sample = 0; sample < batch.size; sample++) {
            biasGradient[START + batch.buckets[sample]] += slopes[sample];
        }
        model.biases.step(0, PieceModel.BIAS_SLOTS, biasGradient, stride.rate(), 1);
        model.steps++;
        Batch used = batch;
        batch = spare;
        spare = used;
        return loss;
    }

    private void draw(long step, Batch into) {
        draw(step);
        into.load(drawn, 0, drawn.size(), schedule.resultWeight());
    }

    /** After a forward pass: notes the loss's slope at each sample, and returns the total loss. */
    private double measure(Batch measured) {
        double[] losses = new double[LOSS_TASKS];
        workers.run(
                LOSS_TASKS,
                task -> losses[task] =
                        measure(measured, measured.size * task / LOSS_TASKS, measured.size * (task + 1) / LOSS_TASKS));
        return Arrays.stream(losses).sum();
    }

    private double measure(Batch measured, int first, int end) {
        double loss = 0;
        for (int sample = first; sample < end; sample++) {
            float output = model.biases.values[START + measured.buckets[sample]];
            for (int i = 0; i < slices.size(); i++) {
                output += slices.get(i).outputs[sample];
            }
            loss += Loss.error(output, measured.targets[sample]);
            slopes[sample] = (float) Loss.errorSlope(output, measured.targets[sample]);
        }
        return loss;
    }

    @Override
    double totalLoss(Samples samples, int first) {
        spare.load(samples, first, schedule.batchSize(), schedule.resultWeight());
        workers.run(slices.size(), task -> slices.get(task).forward(spare));
        return measure(spare);
    }

    @Override
    public Model model() {
        workers.run(slices.size(), task -> slices.get(task).save());
        return model;
    }
}
