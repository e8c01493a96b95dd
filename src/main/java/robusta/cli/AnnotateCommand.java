package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.analysis.Analyst;
import robusta.analysis.review.AnnotationRun;
import robusta.analysis.review.Annotator;
import robusta.analysis.review.EarlierReviews;
import robusta.analysis.review.Effort;
import robusta.analysis.review.PuzzleWriter;
import robusta.analysis.review.ReviewFiles;
import robusta.analysis.review.ReviewTeam;
import robusta.cli.terminal.Interruption;
import robusta.cli.terminal.PatientInput;
import robusta.cli.terminal.ProgressBar;
import robusta.cli.terminal.StandardStreams;
import robusta.io.AtomicFile;
import robusta.io.LineReader;
import robusta.io.SameFile;
import robusta.io.TextInput;

@Command(
        name = "annotate",
        description = {
            "Review games: marks with their reasons, accuracy, and mistakes as puzzles.",
            "Without a limit it searches 200000 nodes a move. Ctrl-C keeps the games that are done, and the same"
                    + " command goes on from there. --threads reviews that many games at once."
        },
        customSynopsis = "robusta annotate GAMES.pgn [--out F.pgn] [--html F.html] [OPTIONS]",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta annotate games.pgn --out reviewed.pgn --html reviewed.html",
            "  robusta annotate lichess.pgn --player anna --replace-notes --out mine.pgn",
            "  robusta annotate games.pgn --puzzles mistakes.epd --threads 4 > reviewed.pgn",
        })
final class AnnotateCommand implements Callable<Integer> {
    private static final Path STDOUT = Path.of("-");

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "GAMES.pgn", description = "The games; - is stdin.")
    Path input;

    @Option(
            names = "--out",
            paramLabel = "F.pgn",
            description = "Where the PGN goes (default: stdout). May be the input.")
    Path out = STDOUT;

    @Option(names = "--html", paramLabel = "F.html", description = "Also write the review as one web page.")
    Path html;

    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Sum up this player's games, and make puzzles of their mistakes alone.")
    String player;

    @Option(
            names = "--puzzles",
            paramLabel = "FILE",
            description = "Also write the mistakes as puzzles: EPD if the name ends in .epd, or else PGN.")
    Path puzzles;

    @Option(names = "--replace-notes", description = "Drop another engine's verdicts, lines and evaluations.")
    boolean replaceNotes;

    @Option(names = "--again", description = "Review even the games that have been, at this effort or more.")
    boolean again;

    @Mixin
    SearchOptions search;

    @Mixin
    EncodingOption encoding;

    @Override
    public Integer call() throws IOException {
        Effort effort = Effort.of(search.limits(Effort.DEFAULT.limits()));
        requireOwnFile("--html", html, "page", out);
        requireOwnFile("--puzzles", puzzles, "list of puzzles", out, html);
        boolean toStdout = TextInput.isStandardStream(out);
        boolean inPlace = !toStdout && SameFile.isInput(out, input);
        if (inPlace) {
            encoding.input().requireSafeToReplace(out);
        }
        PrintWriter stdout = StandardStreams.forUsersText(spec.commandLine().getOut());
        try (ReviewTeam team = new ReviewTeam(search.threads(), effort, this::newAnalysts);
                ProgressBar bar = new ProgressBar(spec.commandLine().getErr());
                LineReader lines = encoding.open(input, () -> team.isStopped() && !inPlace, bar::println);
                AtomicFile pgnFile = toStdout ? null : AtomicFile.create(out);
                AtomicFile htmlFile = html == null ? null : AtomicFile.create(html);
                AtomicFile puzzleFile = puzzles == null ? null : AtomicFile.create(puzzles)) {
            EarlierReviews earlier = new EarlierReviews(again ? null : effort);
            if (!toStdout && !inPlace) {
                earlier.addOutput(out, bar::println);
            }
            Annotator annotator = new Annotator(
                    toStdout ? stdout : pgnFile.writer(),
                    htmlFile == null ? null : htmlFile.writer(),
                    puzzleFile == null ? null : new PuzzleWriter(puzzleFile.writer(), isEpd(puzzles)),
                    player);
            long lineCount = ProgressBar.isTerminal() ? PatientInput.countLines(input) : 0;
            AnnotationRun run = new AnnotationRun(
                    new AnnotationRun.Source(lines, lineCount, earlier, replaceNotes),
                    team,
                    annotator,
                    new Progress(bar));
            search.warmUpIfTimed();
            return Interruption.guard(team::stop, () -> {
                boolean allRead = run.run(new ReviewFiles(pgnFile, inPlace, htmlFile, puzzleFile));
                bar.wipe();
                boolean found =
                        printSummary(annotator, toStdout ? spec.commandLine().getErr() : stdout);
                return ExitCode.ofCheck(allRead && found);
            });
        }
    }

    private List<Analyst> newAnalysts(int count) {
        return count == search.threads()
                ? search.newAnalystPerThread()
                : Stream.generate(() -> search.newAnalyst(search.threads() / count))
                        .limit(count)
                        .toList();
    }

    private void requireOwnFile(String option, Path file, String content, Path... otherOutputs) throws IOException {
        boolean taken = file != null && (TextInput.isStandardStream(file) || SameFile.isInput(file, input));
        for (Path other : otherOutputs) {
            taken |= SameFile.isOutput(file, other);
        }
        if (taken) {
            throw new BadInputException(option + " " + file + ": the " + content + " needs a file of its own");
        }
    }

    private static boolean isEpd(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches(".*\\.epd(\\.gz)?");
    }

    /** Returns false if the player that was asked for has no game. */
    private boolean printSummary(Annotator annotator, PrintWriter destination) {
        List<String> summary = annotator.summary();
        summary.forEach(destination::println);
        destination.flush();
        if (player != null && summary.isEmpty()) {
            spec.commandLine()
                    .getErr()
                    .println("--player '" + player + "' is not one side of any game. The commonest names are "
                            + annotator.commonestNames());
        }
        return player == null || !summary.isEmpty();
    }

    private record Progress(ProgressBar bar) implements AnnotationRun.Listener {
        @Override
        public void onProgress(double share, String game) {
            bar.show(share, game);
        }

        @Override
        public void onMessage(String line) {
            bar.println(line);
        }

        @Override
        public void beforeOutput() {
            bar.wipe();
        }
    }
}
