package robusta.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.analysis.Analyst;
import robusta.analysis.review.AnnotationRun;
import robusta.analysis.review.Annotator;
import robusta.cli.terminal.Interruption;
import robusta.cli.terminal.PatientInput;
import robusta.cli.terminal.ProgressBar;
import robusta.io.AtomicFile;
import robusta.io.LineReader;
import robusta.search.job.Limits;

@Command(
        name = "annotate",
        description = {
            "Review games: evaluations, mistakes, better lines and accuracy.",
            "Without a limit it searches 200000 nodes a move. Ctrl-C keeps the games that are done."
        },
        customSynopsis = "robusta annotate GAMES.pgn [--out F.pgn] [--html F.html] [OPTIONS]",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta annotate games.pgn --out reviewed.pgn --html reviewed.html",
            "  robusta annotate games.pgn --movetime 1000 --threads 4 > reviewed.pgn",
        })
final class AnnotateCommand implements Callable<Integer> {
    private static final Limits DEFAULT_LIMITS = Limits.NONE.withNodes(200_000);

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "GAMES.pgn", description = "The games; - is stdin.")
    Path input;

    @Option(
            names = "--out",
            paramLabel = "F.pgn",
            description = "Where the PGN goes (default: stdout). May be the input.")
    Path out;

    @Option(names = "--html", paramLabel = "F.html", description = "Also write the review as one web page.")
    Path html;

    @Mixin
    SearchOptions search;

    @Override
    public Integer call() throws IOException {
        Limits limits = search.limits(DEFAULT_LIMITS);
        Path pgnPath = out == null || PatientInput.isStdin(out) ? null : out;
        Path source = PatientInput.isStdin(input) ? Path.of("/dev/stdin") : input;
        if (html != null && (PatientInput.isStdin(html) || isSameFile(html, source) || isSameFile(html, pgnPath))) {
            throw new BadInputException("--html " + html + ": the page needs a file of its own");
        }
        boolean inPlace = isSameFile(source, pgnPath);
        if (inPlace && pgnPath.toString().endsWith(".gz")) {
            throw new BadInputException("--out " + out + ": the output is not compressed, so it needs another name");
        }
        try (Analyst analyst = search.newAnalyst(search.threads());
                LineReader lines = PatientInput.open(input, () -> analyst.isStopped() && !inPlace);
                AtomicFile pgnFile = pgnPath == null ? null : AtomicFile.create(pgnPath);
                AtomicFile htmlFile = html == null ? null : AtomicFile.create(html);
                ProgressBar bar = new ProgressBar(spec.commandLine().getErr())) {
            Writer pgn = pgnFile == null ? spec.commandLine().getOut() : pgnFile.writer();
            Annotator annotator = new Annotator(analyst, limits, pgn, htmlFile == null ? null : htmlFile.writer());
            long lineCount = ProgressBar.isTerminal() ? PatientInput.countLines(input) : 0;
            AnnotationRun run = new AnnotationRun(lines, lineCount, annotator, pgn, new Progress(bar));
            search.warmUpIfTimed();
            return Interruption.guard(analyst::stop, () -> ExitCode.ofCheck(run.run(inPlace, pgnFile, htmlFile)));
        }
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

    private static boolean isSameFile(Path first, Path second) throws IOException {
        if (second == null) {
            return false;
        }
        if (Files.exists(first) && Files.exists(second)) {
            return Files.isSameFile(first, second);
        }
        return first.toAbsolutePath().normalize().equals(second.toAbsolutePath().normalize());
    }
}
