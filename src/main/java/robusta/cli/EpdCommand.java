package robusta.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.analysis.Analyst;
import robusta.analysis.suite.Problem;
import robusta.analysis.suite.SuiteRun;
import robusta.analysis.suite.SuiteScore;
import robusta.cli.terminal.Interruption;
import robusta.cli.terminal.PatientInput;
import robusta.io.LineReader;
import robusta.notation.Epd;
import robusta.notation.EpdReader;
import robusta.notation.NotationException;
import robusta.search.job.Limits;

@Command(
        name = "epd",
        description = {
            "Run a test suite: bm, am, dm, bm #N and STS points.",
            "Each thread works on a position of its own, with its own hash table."
        },
        customSynopsis = "robusta epd FILE (--movetime MS | --nodes N | --depth D) [OPTIONS]",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta epd wac.epd --movetime 1000",
            "  robusta epd sts.epd --nodes 100000 --threads 4 --json",
        })
final class EpdCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The suite; - is stdin.")
    Path file;

    @Mixin
    SearchOptions search;

    @Option(names = "--json", description = "Print one JSON object instead of the table.")
    boolean json;

    private final List<Analyst> analysts = new ArrayList<>();
    private long submitted;
    private long skipped;

    @Override
    public Integer call() throws IOException {
        if (!search.hasLimit()) {
            throw new ParameterException(spec.commandLine(), "give a limit: --movetime MS, --nodes N or --depth D");
        }
        Limits limits = search.limits(Limits.NONE);
        try {
            while (analysts.size() < search.threads()) {
                analysts.add(search.newAnalyst(1));
            }
            try (LineReader lines = PatientInput.open(file, this::isStopped)) {
                search.warmUpIfTimed();
                return Interruption.guard(this::stop, () -> run(lines, limits));
            }
        } finally {
            analysts.forEach(Analyst::close);
        }
    }

    private int run(LineReader lines, Limits limits) throws IOException {
        SuiteScore score = new SuiteScore(spec.commandLine().getOut(), json);
        try (SuiteRun run = new SuiteRun(analysts, limits, attempt -> {
            score.add(attempt);
            if (spec.commandLine().getOut().checkError()) { // nobody is reading any more
                stop();
            }
        })) {
            EpdReader reader = new EpdReader(lines);
            boolean more = true;
            while (more && !isStopped()) {
                more = submitNext(reader, lines, run);
            }
            run.finish();
            if (submitted == 0 && !isStopped()) {
                throw new BadInputException(lines.name() + ": no position could be read. A line of EPD looks like: "
                        + "7k/8/6K1/8/8/8/8/R7 w - - bm Ra8;");
            }
        }
        score.printTotals();
        return skipped == 0 ? ExitCode.DONE : ExitCode.CHECK_FAILED;
    }

    private boolean submitNext(EpdReader reader, LineReader lines, SuiteRun run) throws IOException {
        try {
            Epd epd = reader.next();
            if (epd != null) {
                run.submit(Problem.of(epd, lines.lineNumber()));
                submitted++;
            }
            return epd != null;
        } catch (NotationException e) {
            spec.commandLine().getErr().println(lines.location() + ": " + e.getMessage());
            skipped++;
            return true;
        } catch (CancellationException stoppedWhileWaiting) {
            return false;
        }
    }

    private void stop() {
        analysts.forEach(Analyst::stop);
    }

    private boolean isStopped() {
        return analysts.get(0).isStopped();
    }
}
