package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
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
import robusta.analysis.PositionView;
import robusta.chess.Position;
import robusta.cli.terminal.Interruption;
import robusta.cli.terminal.LiveRows;
import robusta.engine.Options;
import robusta.io.LineReader;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.notation.San;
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
        customSynopsis = "robusta analyse [FEN] [--moves MOVES] [--multipv N] [OPTIONS]",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta analyse --moves \"1. e4 e5 2. Nf3 Nc6\" --multipv 3",
            "  robusta analyse \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\" --depth 12 --json",
        })
final class AnalyseCommand implements Callable<Integer> {
    private static final Limits DEFAULT_LIMITS = Limits.NONE.withMoveMillis(5000);

    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..*", paramLabel = "FEN", description = "The position (default: the start); - is stdin.")
    List<String> fenFields = new ArrayList<>();

    @Option(
            names = "--moves",
            arity = "1..*",
            paramLabel = "MOVES",
            description = "Moves to play first, in SAN or coordinates.")
    List<String> moves = new ArrayList<>();

    @Option(names = "--multipv", paramLabel = "N", description = "How many lines to show (default: 1).")
    int lineCount = 1;

    @Mixin
    SearchOptions search;

    @Option(names = "--infinite", description = "Think until Ctrl-C.")
    boolean infinite;

    @Option(names = "--chess960", description = "Read KQkq as X-FEN, and print castling as king takes rook.")
    boolean chess960;

    @Option(names = "--json", description = "Print one JSON object instead.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (infinite && search.hasLimit()) {
            throw new ParameterException(spec.commandLine(), "--infinite does not go with a limit");
        }
        BadInputException.requireRange("--multipv", lineCount, 1, Options.MULTI_PV.max());
        Limits limits = search.limits(infinite ? Limits.NONE : DEFAULT_LIMITS);
        Position position = playMoves(start());
        try (Analyst analyst = search.newAnalyst(search.threads())) {
            return Interruption.guard(analyst::stop, () -> analyse(analyst, position, limits));
        }
    }

    private int analyse(Analyst analyst, Position position, Limits limits) {
        PrintWriter out = spec.commandLine().getOut();
        boolean live = !json && LiveRows.isPossible();
        boolean coloured = live && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        PositionView view = new PositionView(position, chess960, coloured);
        LiveRows rows = new LiveRows(out);
        if (!json) {
            view.board().forEach(out::println);
            out.flush();
        }
        search.warmUpIfTimed();
        SearchReport result = analyst.search(position, limits, List.of(), lineCount, new SearchListener() {
            @Override
            public void onReport(SearchReport report) {
                if (live && report.lines().get(0).bound() == Bound.EXACT) {
                    rows.show(view.table(report));
                }
            }
        });
        rows.wipe();
        (json ? List.of(view.json(result)) : view.table(result)).forEach(out::println);
        out.flush();
        return ExitCode.DONE;
    }

    private Position start() throws IOException {
        String given = String.join(" ", fenFields);
        try {
            String fen = given.equals("-")
                    ? fenFromStdin()
                    : given.isEmpty() || given.equals("startpos") ? Fen.START : given;
            Position position = Fen.parse(fen, chess960);
            if (Fen.lacksChess960Rights(position, fen)) {
                spec.commandLine().getErr().println("FEN: dropped a castling right that only --chess960 allows");
            }
            return position;
        } catch (NotationException e) {
            throw new BadInputException("FEN: " + e.getMessage(), e);
        }
    }

    private static String fenFromStdin() throws IOException {
        try (LineReader lines = LineReader.open(Path.of("-"))) {
            String line = lines.readLine();
            while (line != null && line.isBlank()) {
                line = lines.readLine();
            }
            return line == null ? "" : line;
        }
    }

    private Position playMoves(Position position) {
        try {
            San.playAll(position, String.join(" ", moves));
            return position;
        } catch (NotationException e) {
            throw new BadInputException("--moves: " + e.getMessage(), e);
        }
    }
}
