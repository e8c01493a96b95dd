package robusta.training.fit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import robusta.Timed;
import robusta.nnue.Network;
import robusta.nnue.NetworkFile;
import robusta.tablebase.Tablebases;
import robusta.training.data.Dataset;
import robusta.training.data.Sources;
import robusta.training.selfplay.Datagen;
import robusta.training.selfplay.Starts;

/** One step of 16,384 samples on one thread, with the shipped network's shape. */
@Warmup(iterations = 4, time = 1)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class TrainerBenchmark extends Timed {
    private static final int BATCH = 16_384;

    private Trainer trainer;

    @Setup
    public void makeData() throws IOException {
        Network network = NetworkFile.shipped();
        Path folder = Files.createTempDirectory(Path.of("target"), "shards");
        Datagen.Settings settings = new Datagen.Settings(
                null, network, new Starts(List.of()), 20, Datagen.Settings.USUAL_TRIES, 0, Tablebases.NONE, 1);
        new Datagen(settings, folder, positions -> {}).run(2L * BATCH, 1);
        Schedule schedule = new Schedule(1L << 40, BATCH, 0.001f, 0, 0, 1);
        trainer = Trainer.of(
                Model.of(network),
                new Dataset(Sources.shards(List.of(folder), folder, System.err::println)),
                schedule,
                1);
    }

    @TearDown
    public void close() {
        trainer.close();
    }

    @Benchmark
    public double step() {
        return trainer.step();
    }
}
