package robusta.cli;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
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
import robusta.analysis.DepthLog;
import robusta.analysis.PositionView;
import robusta.chess.Position;
import robusta.cli.terminal.Interruption;
import robusta.cli.terminal.LiveRows;
import robusta.engine.Options;
import robusta.score.Bound;
import robusta.search.job.Limits;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

@Command(
        name = "analyse",
        aliases = "analyze",
        description = {
            "Show a position and its best lines.",
            "Without a limit it thinks for 5 seconds. Ctrl-C prints the best so far."
        },
        customSynopsis = "robusta analyse [FEN | --pgn FILE] [--moves MOVES] [--multipv N] [OPTIONS]",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta analyse --moves \"1. e4 e5 2. Nf3 Nc6\" --multipv 3",
            "  robusta analyse \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\" --depth 12 --json",
            "  robusta analyse --pgn games.pgn --game 2 --move 17... --except Nxe4",
            "  robusta analyse --infinite --hash 4096 --hash-file a.hash --log a.log",
        })
final class AnalyseCommand implements Callable<Integer> {
    private static final Limits DEFAULT_LIMITS = Limits.NONE.withMoveMillis(5000);

    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..*", paramLabel = "FEN", description = "The position (default: the start); - is stdin.")
    List<String> fenFields = new ArrayList<>();

    @Mixin
    PgnPositionOptions pgn;

    @Mixin
    EncodingOption encoding;

    @Mixin
    PositionOptions given;

    @Mixin
    RootMoveOptions rootMoves;

    @Option(names = "--multipv", paramLabel = "N", description = "How many lines to show (default: 1).")
    int lineCount = 1;

    @Mixin
    SearchOptions search;

    @Option(names = "--infinite", description = "Think until Ctrl-C.")
    boolean infinite;

    @Mixin
    LastingOptions lasting;

    @Option(names = "--json", description = "Print one JSON object instead.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (infinite && search.hasLimit()) {
            throw new ParameterException(spec.commandLine(), "--infinite does not go with a limit");
        }
        if (pgn.isGiven() && !fenFields.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "--pgn does not go with a FEN");
        }
        BadInputException.requireRange("--multipv", lineCount, 1, Options.MULTI_PV.max());
        Limits limits = search.limits(infinite ? Limits.NONE : DEFAULT_LIMITS);
        lasting.check(pgn.file);
        Position position = given.playMoves(pgn.isGiven() ? pgn.read(encoding) : given.parse(fenFields));
        List<Integer> moves = rootMoves.movesIn(position);
        if (!spec.commandLine().getParseResult().hasMatchedOption("--hash")) {
            // Or forgetting --hash would squeeze a large file into the default size, and save it so.
            search.hash = lasting.savedMegabytes().orElse(search.hash);
        }
        try (Analyst analyst = search.newAnalyst(search.threads());
                Writer log = lasting.openLog()) {
            return Interruption.guard(analyst::stop, () -> analyse(analyst, position, limits, moves, log));
        }
    }

    @SuppressWarnings("try") // the keeper works by being open
    private int analyse(Analyst analyst, Position position, Limits limits, List<Integer> moves, Writer logWriter)
            throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        boolean live = !json && !lasting.logsToStdout() && LiveRows.isPossible();
        boolean coloured = live && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        PositionView view = new PositionView(position, given.chess960, coloured);
        LiveRows rows = new LiveRows(out);
        DepthLog log = new DepthLog(
                String.valueOf(lasting.log),
                logWriter,
                view,
                json,
                spec.commandLine().getErr()::println);
        try (Closeable keeper = lasting.keepHash(analyst)) {
            if (!json) {
                view.board().forEach(out::println);
                out.flush();
            }
            search.warmUpIfTimed();
            SearchReport result = analyst.search(position, limits, moves, lineCount, new SearchListener() {
                @Override
                public void onReport(SearchReport report) {
                    if (report.lines().get(0).bound() != Bound.EXACT) {
                        return;
                    }
                    if (lasting.log != null) {
                        log.add(report);
                    }
                    if (live) {
                        rows.show(view.table(report));
                    }
                }
            });
            rows.wipe();
            (json ? List.of(view.json(result)) : view.table(result)).forEach(out::println);
            out.flush();
        }
        return ExitCode.ofCheck(log.isComplete());
    }
}
