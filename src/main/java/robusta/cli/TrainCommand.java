package robusta.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import robusta.cli.terminal.ProgressBar;
import robusta.io.AtomicFile;
import robusta.nnue.Network;
import robusta.nnue.NetworkFile;
import robusta.nnue.Shape;
import robusta.nnue.ThreatNetwork;
import robusta.training.data.Dataset;
import robusta.training.data.Sources;
import robusta.training.fit.Growth;
import robusta.training.fit.KingZones;
import robusta.training.fit.Model;
import robusta.training.fit.Schedule;
import robusta.training.fit.Trainer;
import robusta.training.fit.TrainingRun;

@Command(
        name = "train",
        description = "Train a network on shards from datagen. Run it again to resume from FILE.checkpoint.",
        showDefaultValues = true,
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  robusta train --data data --inputs threats --width 256 --samples 200000000 --out my.nnue")
final class TrainCommand implements Callable<Integer> {
    private static final int OUTPUT_BUCKETS = 8;
    private static final int DEFAULT_EPOCHS = 10;

    /** In evaluation units. Rounding alone stays far below this; an overflow does not. */
    private static final double MAX_ROUNDING_ERROR = 25;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            required = true,
            description = "A folder of shards or of PGN games with scores, or one such file. Repeat it for more.")
    List<Path> sources;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The network to write.")
    Path out;

    @Option(names = "--samples", paramLabel = "N", description = "How long to train: ten times the data, unless given.")
    Long samples;

    @Option(names = "--inputs", paramLabel = "KIND", description = "pieces, or threats for the stronger kind.")
    Shape.Inputs inputs = Shape.Inputs.PIECES;

    @Option(names = "--width", paramLabel = "N", description = "Hidden units a side, a multiple of 128.")
    int width = 512;

    @Option(names = "--zones", paramLabel = "N", description = "King zones: 1, 4, 8 or 16.")
    int zones = 1;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description =
                    "Start from this network, or 'built-in'. If it sees threats, --width and --zones can grow it.")
    String from;

    @Option(names = "--batch", paramLabel = "N", description = "Samples a step, a multiple of 64.")
    int batchSize = 16_384;

    @Option(names = "--rate", paramLabel = "R", description = "The peak learning rate.")
    float rate = 0.004f;

    @Option(names = "--decay", paramLabel = "D", description = "The weight decay.")
    float decay = 0.05f;

    @Option(names = "--result-weight", paramLabel = "W", description = "The game result's share of a target, 0 to 1.")
    float resultWeight;

    @Option(names = "--seed", paramLabel = "S", description = "Seeds the first weights and the order of the data.")
    long seed = 1;

    @Mixin
    TrainingThreads threads;

    private boolean skippedInput;

    @Override
    public Integer call() throws IOException {
        int threadCount = threads.count();
        List<Path> shards = Sources.shards(sources, besideOut(".games"), this::reportSkipped);
        Outputs.requireApart("--out", out, sources);
        Outputs.requireApart("--out", out, shards);
        try (Dataset data = new Dataset(shards)) {
            return train(data, schedule(data), threadCount);
        }
    }

    private int train(Dataset data, Schedule schedule, int threadCount) throws IOException {
        try (AtomicFile file = AtomicFile.create(out);
                ProgressBar bar = new ProgressBar(spec.commandLine().getErr());
                TrainingRun run =
                        new TrainingRun(freshModel(), data, schedule, checkpointFile(), threadCount, showing(bar))) {
            bar.println(data.trainingPositions() + " positions, " + schedule.steps() + " steps");
            Trainer trainer = run.finish();
            Network network = trainer.model().quantise();
            double roundingError = trainer.roundingError(network);
            if (!(roundingError <= MAX_ROUNDING_ERROR)) { // NaN too
                bar.println("robusta train: the quantised network differs from the float one by "
                        + Math.rint(roundingError * 10) / 10
                        + " on average, so it was not written; try a lower --rate");
                return ExitCode.CHECK_FAILED;
            }
            file.stream().write(NetworkFile.encode(network));
            file.commit();
            Files.deleteIfExists(checkpointFile());
            spec.commandLine()
                    .getOut()
                    .printf(
                            Locale.ROOT,
                            "%s %s validation loss %.7f rounding error %.2f%n",
                            out,
                            network.shape(),
                            trainer.validationLoss(),
                            roundingError)
                    .flush();
        }
        return skippedInput ? ExitCode.CHECK_FAILED : ExitCode.DONE;
    }

    private void reportSkipped(String problem) {
        spec.commandLine().getErr().println("robusta train: " + problem);
        skippedInput = true;
    }

    private Schedule schedule(Dataset data) {
        long total = samples != null ? samples : DEFAULT_EPOCHS * data.trainingPositions();
        BadInputException.requireRange("--samples", total, 1, Long.MAX_VALUE / 2);
        BadInputException.requireRange("--batch", batchSize, Schedule.BATCH_STEP, 1 << 20);
        if (batchSize % Schedule.BATCH_STEP != 0) {
            throw new BadInputException(
                    "--batch must be a multiple of " + Schedule.BATCH_STEP + ", but is " + batchSize);
        }
        requireFraction("--rate", rate);
        requireFraction("--decay", decay);
        requireFraction("--result-weight", resultWeight);
        return new Schedule(total, batchSize, rate, decay, resultWeight, seed);
    }

    private static void requireFraction(String name, float value) {
        if (!(value >= 0 && value <= 1)) {
            throw new BadInputException(name + " must be from 0 to 1, but is " + value);
        }
    }

    private Model freshModel() throws IOException {
        try {
            return from == null
                    ? Model.random(new Shape(inputs, width, KingZones.layout(zones), OUTPUT_BUCKETS), seed)
                    : Model.of(
                            grown(from.equals("built-in") ? NetworkFile.shipped() : NetworkFile.read(Path.of(from))));
        } catch (IllegalArgumentException impossible) {
            throw new BadInputException(impossible.getMessage(), impossible);
        }
    }

    private Network grown(Network network) {
        if (isGiven("--inputs")) {
            throw new BadInputException("--from keeps the network's inputs, so leave out --inputs");
        }
        if (!isGiven("--width") && !isGiven("--zones")) {
            return network;
        }
        if (!(network instanceof ThreatNetwork threats)) {
            throw new BadInputException(
                    "--from keeps the shape of a network of pieces, so leave out --width and --zones");
        }
        return Growth.of(
                threats,
                isGiven("--width") ? width : threats.shape().width(),
                isGiven("--zones") ? KingZones.layout(zones) : threats.shape().kingZones(),
                seed);
    }

    private boolean isGiven(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }

    private static TrainingRun.Listener showing(ProgressBar bar) {
        return new TrainingRun.Listener() {
            @Override
            public void progress(double share, String detail) {
                bar.show(share, detail);
            }

            @Override
            public void message(String text) {
                bar.println(text);
            }
        };
    }

    private Path checkpointFile() {
        return besideOut(".checkpoint");
    }

    private Path besideOut(String extension) {
        return out.resolveSibling(out.getFileName() + extension);
    }
}
