package robusta.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import robusta.chess.MoveGenerator;
import robusta.cli.terminal.ProgressBar;
import robusta.nnue.Network;
import robusta.nnue.NetworkFile;
import robusta.tablebase.Tablebases;
import robusta.training.selfplay.Datagen;
import robusta.training.selfplay.Starts;
import robusta.training.teacher.Teacher;

@Command(
        name = "datagen",
        description = "Make training data by self-play. Run it again to finish a run that was cut.",
        showDefaultValues = true,
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  robusta datagen --teacher sf18.nnue --positions 10000000 --seed 1 --out data")
final class DatagenCommand implements Callable<Integer> {
    private static final long MAX_POSITIONS = 1_000_000_000_000L;

    enum Labels {
        TEACHER,
        SEARCH
    }

    @Spec
    CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder for the shards.")
    Path folder;

    @Option(names = "--positions", paramLabel = "N", required = true, description = "How many positions to keep.")
    Long positions;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed and options give the same shards.")
    long seed = 1;

    @Option(names = "--labels", paramLabel = "FROM", description = "teacher, or search for our own scores and results.")
    Labels labels = Labels.TEACHER;

    @Option(
            names = "--teacher",
            paramLabel = "FILE",
            description = "The network of Stockfish 18 or 15.1, from its export_net.")
    Path teacherFile;

    @Option(names = "--network", paramLabel = "FILE", description = "The network that plays, if not the built-in one.")
    Path networkFile;

    @Option(names = "--teacher-plays", description = "Let the teacher play, as when there is no network yet.")
    boolean teacherPlays;

    @Option(
            names = "--starts",
            paramLabel = "FILE",
            description = "FENs to start from, one a line. Repeat it: each file starts an equal share of the games.")
    List<Path> startFiles = new ArrayList<>();

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description =
                    "Nodes a move: 100 with teacher labels and 5000 with search labels, unless given. With a teacher, 0 plays many more games with no search.")
    Long nodes;

    @Option(names = "--tries", paramLabel = "N", description = "With --nodes 0, the random moves to choose from.")
    int tries = Datagen.Settings.USUAL_TRIES;

    @Option(
            names = "--leaf-gap",
            paramLabel = "N",
            description = "Evaluated positions passed over between two that are tried.")
    int leafGap = 5;

    @Option(names = "--syzygy", paramLabel = "PATH", description = "Tablebases that correct the teacher's labels.")
    String syzygy;

    @Mixin
    TrainingThreads threads;

    @Override
    public Integer call() throws IOException {
        BadInputException.requireRange("--positions", positions, 1, MAX_POSITIONS);
        int threadCount = threads.count();
        Datagen.Settings settings = settings();
        long start = System.nanoTime();
        AtomicLong done = new AtomicLong();
        long existing;
        try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr())) {
            existing = new Datagen(settings, folder, more -> bar.show(done.addAndGet(more) / (double) positions, ""))
                    .run(positions, threadCount);
        }
        long rate = (long) ((positions - existing) * 1e9 / (System.nanoTime() - start));
        spec.commandLine()
                .getOut()
                .println(positions + " positions (" + existing + " already there) " + rate + " a second");
        return ExitCode.DONE;
    }

    private Datagen.Settings settings() throws IOException {
        boolean byTeacher = labels == Labels.TEACHER;
        if (byTeacher != (teacherFile != null)) {
            throw new BadInputException("give either --teacher FILE or --labels search");
        }
        if (teacherPlays && (!byTeacher || networkFile != null)) {
            throw new BadInputException("--teacher-plays needs --teacher, and leaves no use for --network");
        }
        long nodesAMove = nodes != null ? nodes : byTeacher ? 100 : 5000;
        BadInputException.requireRange(
                "--nodes", nodesAMove, byTeacher ? Datagen.Settings.RAMBLE : 1, Integer.MAX_VALUE);
        BadInputException.requireRange("--tries", tries, 1, MoveGenerator.MAX_MOVES);
        if (tries != Datagen.Settings.USUAL_TRIES && nodesAMove != Datagen.Settings.RAMBLE) {
            throw new BadInputException("--tries is for play with no search, so it needs --nodes 0");
        }
        BadInputException.requireRange("--leaf-gap", leafGap, 0, 1_000_000);
        Teacher teacher = byTeacher ? Teacher.read(teacherFile) : null;
        Network player =
                teacherPlays ? null : networkFile == null ? NetworkFile.shipped() : NetworkFile.read(networkFile);
        return new Datagen.Settings(
                teacher, player, new Starts(startFiles), nodesAMove, tries, leafGap, tablebases(), seed);
    }

    private Tablebases tablebases() {
        if (syzygy == null) {
            return Tablebases.NONE;
        }
        if (labels != Labels.TEACHER) {
            throw new BadInputException("--syzygy corrects a teacher's labels, so it needs --teacher");
        }
        Tablebases tablebases =
                Tablebases.open(syzygy, warning -> spec.commandLine().getErr().println("robusta datagen: " + warning));
        if (tablebases.wdlCount() == 0) {
            throw new BadInputException("--syzygy: no table was found in " + syzygy);
        }
        return tablebases;
    }
}
