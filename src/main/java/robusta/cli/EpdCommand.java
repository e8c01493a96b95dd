package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.analysis.Analyst;
import robusta.analysis.suite.EpdRun;
import robusta.cli.terminal.Interruption;
import robusta.cli.terminal.StandardStreams;
import robusta.io.LineReader;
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

    @Mixin
    EncodingOption encoding;

    @Option(names = "--json", description = "Print one JSON object instead of the table.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (!search.hasLimit()) {
            throw new ParameterException(spec.commandLine(), "give a limit: --movetime MS, --nodes N or --depth D");
        }
        Limits limits = search.limits(Limits.NONE);
        List<Analyst> analysts = search.newAnalystPerThread();
        try {
            PrintWriter out = StandardStreams.forUsersText(spec.commandLine().getOut());
            PrintWriter err = spec.commandLine().getErr();
            EpdRun run = new EpdRun(analysts, out, json, err::println);
            try (LineReader lines = encoding.open(file, run::isStopped)) {
                search.warmUpIfTimed();
                return Interruption.guard(run::stop, () -> ExitCode.ofCheck(run.run(lines, limits)));
            }
        } finally {
            analysts.forEach(Analyst::close);
        }
    }
}
