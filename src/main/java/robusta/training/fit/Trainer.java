package robusta.training.fit;

import static robusta.training.fit.Weights.START;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.Network;
import robusta.nnue.NetworkEvaluator;
import robusta.training.data.Dataset;
import robusta.training.data.Samples;
import robusta.training.data.Workers;

/** Fits a model to a dataset, a step at a time. The result does not depend on the number of threads. */
public final class Trainer implements AutoCloseable {
    private static final int VALIDATION_SAMPLES = 1 << 18;
    private static final int ROUNDING_SAMPLES = 2000;
    private static final int LOSS_TASKS = 4;

    private final Model model;
    private final Dataset data;
    private final Schedule schedule;
    private final Workers workers;
    private final List<Slice> slices = new ArrayList<>();
    private final Samples heldOut;
    private final Samples drawn;
    private final float[] slopes;
    private final float[] biasGradient = new float[START + Model.BIAS_SLOTS];
    private Batch batch;
    private Batch spare;

    public Trainer(Model model, Dataset data, Schedule schedule, int threads) {
        this.model = model;
        this.data = data;
        this.schedule = schedule;
        for (int unit = 0; unit < model.shape.width(); unit += SliceKernel.UNITS) {
            slices.add(new Slice(model, unit, schedule.batchSize()));
        }
        heldOut = data.heldOut(VALIDATION_SAMPLES);
        drawn = new Samples(schedule.batchSize());
        slopes = new float[schedule.batchSize()];
        batch = new Batch(model.shape, schedule.batchSize());
        spare = new Batch(model.shape, schedule.batchSize());
        draw(model.steps, batch);
        workers = new Workers(threads);
    }

    public long stepsDone() {
        return model.steps;
    }

    /** Trains on one batch, and returns its mean loss. */
    public double step() {
        Slice.Stride stride = schedule.strideAt(model.steps);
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
        model.biases.step(0, Model.BIAS_SLOTS, biasGradient, stride.rate(), 1);
        model.steps++;
        Batch used = batch;
        batch = spare;
        spare = used;
        return loss;
    }

    private void draw(long step, Batch into) {
        data.read(schedule.seed(), step * schedule.batchSize(), drawn);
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
            double expected = Loss.sigmoid(output);
            loss += Loss.of(expected, measured.targets[sample]);
            slopes[sample] = (float) Loss.slope(expected, measured.targets[sample]);
        }
        return loss;
    }

    /** The mean loss on the held-out games; NaN if there are none. */
    public double validationLoss() {
        double loss = 0;
        for (int first = 0; first < heldOut.size(); first += schedule.batchSize()) {
            spare.load(heldOut, first, schedule.batchSize(), schedule.resultWeight());
            workers.run(slices.size(), task -> slices.get(task).forward(spare));
            loss += measure(spare);
        }
        return loss / heldOut.size();
    }

    /** The model, brought up to date with the training so far. */
    public Model model() {
        workers.run(slices.size(), task -> slices.get(task).save());
        return model;
    }

    /** By how much, on average, the engine's evaluation with this network differs from the float model's. */
    public double roundingError(Network network) {
        Evaluator evaluator = new NetworkEvaluator(network);
        int count = Math.min(ROUNDING_SAMPLES, drawn.size());
        double total = 0;
        for (int sample = 0; sample < count; sample++) {
            Position position = drawn.position(sample);
            evaluator.reset(position);
            total += Math.abs(evaluator.evaluate(position) - Loss.SCALE * model.output(position));
        }
        return total / count;
    }

    @Override
    public void close() {
        workers.close();
    }
}
