package robusta.training.fit;

import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.Network;
import robusta.training.data.Dataset;
import robusta.training.data.Samples;
import robusta.training.data.Workers;

/** Fits a model to a dataset, a step at a time. The result does not depend on the number of threads. */
public abstract sealed class Trainer implements AutoCloseable permits PieceTrainer, ThreatTrainer {
    private static final int VALIDATION_SAMPLES = 1 << 18;
    private static final int ROUNDING_SAMPLES = 2000;

    final Schedule schedule;
    final Workers workers;

    /** The samples of the last {@link #draw}. */
    final Samples drawn;

    private final Model trained;
    private final Dataset data;
    private final Samples heldOut;

    Trainer(Model model, Dataset data, Schedule schedule, int threads) {
        this.trained = model;
        this.data = data;
        this.schedule = schedule;
        heldOut = data.heldOut(VALIDATION_SAMPLES);
        drawn = new Samples(schedule.batchSize());
        workers = new Workers(threads);
    }

    public static Trainer of(Model model, Dataset data, Schedule schedule, int threads) {
        return model instanceof ThreatModel threats
                ? new ThreatTrainer(threats, data, schedule, threads, ThreatPart.THINNING)
                : new PieceTrainer((PieceModel) model, data, schedule, threads);
    }

    /** Trains on one batch, and returns its mean loss. */
    public abstract double step();

    /** The model, brought up to date with the training so far. */
    public abstract Model model();

    /** The total loss on up to a batch of samples, from {@code first} on. */
    abstract double totalLoss(Samples samples, int first);

    public final long stepsDone() {
        return trained.steps;
    }

    final void draw(long step) {
        data.read(schedule.seed(), step * schedule.batchSize(), drawn);
    }

    /** The mean loss on the held-out games; NaN if there are none. */
    public final double validationLoss() {
        double loss = 0;
        for (int first = 0; first < heldOut.size(); first += schedule.batchSize()) {
            loss += totalLoss(heldOut, first);
        }
        return loss / heldOut.size();
    }

    /** By how much, on average, the engine's evaluation with this network differs from the float model's. */
    public final double roundingError(Network network) {
        Evaluator evaluator = network.evaluator();
        int count = Math.min(ROUNDING_SAMPLES, drawn.size());
        double total = 0;
        for (int sample = 0; sample < count; sample++) {
            Position position = drawn.position(sample);
            evaluator.reset(position);
            total += Math.abs(evaluator.evaluate(position) - Loss.SCALE * trained.output(position));
        }
        return total / count;
    }

    @Override
    public final void close() {
        workers.close();
    }
}
