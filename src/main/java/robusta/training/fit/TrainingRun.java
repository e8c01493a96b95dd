package robusta.training.fit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import robusta.nnue.NetworkFile;
import robusta.training.data.Dataset;

/** Takes a model through its schedule. It writes a checkpoint now and then, and resumes from one of the same run. */
public final class TrainingRun implements AutoCloseable {
    private static final long CHECKPOINT_NANOS = 120_000_000_000L;

    /** Hears how a run is going. */
    public interface Listener {
        void progress(double share, String detail);

        void message(String text);
    }

    private final Path checkpointFile;
    private final Schedule schedule;
    private final int origin;
    private final Listener listener;
    private final Trainer trainer;

    public TrainingRun(
            Model start, Dataset data, Schedule schedule, Path checkpointFile, int threads, Listener listener)
            throws IOException {
        this.checkpointFile = checkpointFile;
        this.schedule = schedule;
        this.listener = listener;
        origin = Objects.hash(data.fingerprint(), NetworkFile.checksum(start.quantise()));
        trainer = Trainer.of(Files.exists(checkpointFile) ? resume(start) : start, data, schedule, threads);
    }

    private Model resume(Model start) throws IOException {
        Checkpoint checkpoint = Checkpoint.read(checkpointFile);
        Model model = checkpoint.model();
        if (!checkpoint.schedule().equals(schedule) || !model.shape.equals(start.shape)) {
            throw new IOException(checkpointFile + " is from a run with other settings: " + model.shape + ", "
                    + checkpoint.schedule() + "; repeat those, or move it away");
        }
        if (checkpoint.origin().orElse(origin) != origin) {
            throw new IOException(checkpointFile + " is from a run with other data or another starting network;"
                    + " repeat its --data and --from, or move it away");
        }
        listener.message("resuming from " + checkpointFile);
        return model;
    }

    /** Takes the remaining steps, and returns the trainer, which holds the result. */
    public Trainer finish() throws IOException {
        while (trainer.stepsDone() < schedule.steps()) {
            long start = System.nanoTime();
            double loss = 0;
            long steps = 0;
            while (trainer.stepsDone() < schedule.steps() && System.nanoTime() - start < CHECKPOINT_NANOS) {
                loss += trainer.step();
                steps++;
                listener.progress(
                        trainer.stepsDone() / (double) schedule.steps(),
                        String.format(Locale.ROOT, "loss %.7f", loss / steps));
            }
            double samplesPerSecond = steps * schedule.batchSize() * 1e9 / (System.nanoTime() - start);
            Checkpoint.write(checkpointFile, trainer.model(), schedule, origin);
            listener.message(String.format(
                    Locale.ROOT,
                    "step %d of %d: loss %.7f, validation %.7f, %.0f samples a second",
                    trainer.stepsDone(),
                    schedule.steps(),
                    loss / steps,
                    trainer.validationLoss(),
                    samplesPerSecond));
        }
        return trainer;
    }

    @Override
    public void close() {
        trainer.close();
    }
}
