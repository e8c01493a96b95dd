package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.analysis.SolutionJson;
import robusta.analysis.SolutionText;
import robusta.analysis.suite.Problem;
import robusta.chess.Position;
import robusta.cli.terminal.Interruption;
import robusta.engine.Options;
import robusta.io.LineReader;
import robusta.io.Printable;
import robusta.mate.MateResult.Status;
import robusta.mate.MateSolver;
import robusta.mate.ProblemSolver;
import robusta.mate.Solution;
import robusta.notation.Epd;
import robusta.notation.EpdReader;
import robusta.notation.NotationException;
import robusta.search.job.SearchControl;

@Command(
        name = "solve",
        description = {
            "Solve a mate problem: every key, the threat, the variations and the tries.",
            "All of it is proved. Ctrl-C prints what is proved so far."
        },
        customSynopsis = "robusta solve (FEN --mate N | FILE) [OPTIONS]",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta solve \"kbK5/pp6/1P6/8/8/8/8/R7 w\" --mate 2",
            "  robusta solve problems.epd --movetime 60000 --json",
        })
final class SolveCommand implements Callable<Integer> {
    private static final Pattern SOME_RANKS = Pattern.compile("(?i)(/[\\dkqrbnsp]+){3}");

    private volatile boolean stopped;
    private boolean printedOne;

    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "FEN|FILE", description = "A position, or a file of EPD; - is stdin.")
    List<String> source;

    @Option(names = "--mate", paramLabel = "N", description = "Mate in N moves, unless a line has dm N or bm #N.")
    Integer mateMoves;

    @Mixin
    PositionOptions given;

    @Option(names = "--movetime", paramLabel = "MS", description = "Give up on a problem after this many milliseconds.")
    long moveMillis = Long.MAX_VALUE;

    @Option(names = "--hash", paramLabel = "MB", description = "The most memory for proofs (default: 64).")
    int hash = 64;

    @Option(
            names = "--max-tree",
            paramLabel = "N",
            description = "Cut the variations where they would pass N moves in all (default: 2000).")
    int maxTreeMoves = 2000;

    @Mixin
    EncodingOption encoding;

    @Option(names = "--json", description = "Print a line of JSON for each problem instead.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        BadInputException.requireRange("--movetime", moveMillis, 1, Long.MAX_VALUE);
        BadInputException.requireRange("--hash", hash, 1, Options.HASH.max());
        BadInputException.requireRange("--max-tree", maxTreeMoves, 1, Integer.MAX_VALUE);
        if (mateMoves != null) {
            BadInputException.requireRange("--mate", mateMoves, 1, MateSolver.MAX_MOVES);
        }
        return Interruption.guard(() -> stopped = true, () -> ExitCode.ofCheck(namesFile() ? solveFile() : solveFen()));
    }

    /** What is neither a file nor much like a FEN is reported as a missing file. */
    private boolean namesFile() {
        try {
            return source.size() == 1
                    && (Files.exists(Path.of(source.get(0)))
                            || !SOME_RANKS.matcher(source.get(0)).find());
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private boolean solveFen() throws IOException {
        Position position = given.playMoves(given.parse(source));
        if (mateMoves == null) {
            throw new ParameterException(spec.commandLine(), "give the number of moves: --mate N");
        }
        return solve(null, position, mateMoves);
    }

    private boolean solveFile() throws IOException {
        if (!given.moves.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "--moves goes with a FEN, not with a file");
        }
        int total = 0;
        int solved = 0;
        try (LineReader lines = encoding.open(Path.of(source.get(0)), () -> stopped)) {
            EpdReader reader = new EpdReader(lines);
            while (!stopped) {
                try {
                    Epd epd = reader.next();
                    if (epd == null) {
                        break;
                    }
                    Problem problem = Problem.of(epd, lines.lineNumber());
                    solved += solve(problem.id(), problem.position(), stipulation(problem)) ? 1 : 0;
                } catch (NotationException e) {
                    spec.commandLine().getErr().println(lines.location() + ": " + e.getMessage());
                }
                total++;
            }
            if (total == 0 && !stopped) {
                throw new BadInputException(lines.name() + ": there is no position in it");
            }
        } catch (CancellationException whileWaitingForInput) {
            // The count below says how far it got.
        }
        if (!json) {
            spec.commandLine()
                    .getOut()
                    .println((printedOne ? System.lineSeparator() : "") + "solved " + solved + " of " + total);
        }
        return solved == total;
    }

    private int stipulation(Problem problem) {
        if (problem.mateMoves() == 0 && mateMoves == null) {
            throw new NotationException("the line has neither dm N nor bm #N; give --mate N");
        }
        int moves = problem.mateMoves() == 0 ? mateMoves : problem.mateMoves();
        if (moves < 1 || moves > MateSolver.MAX_MOVES) {
            throw new NotationException(
                    "the side to move must mate in 1 to " + MateSolver.MAX_MOVES + " moves, not " + moves);
        }
        return moves;
    }

    private boolean solve(String id, Position position, int moves) {
        SearchControl stopwatch = new SearchControl(false);
        Solution solution = ProblemSolver.solve(
                position, moves, maxTreeMoves, hash, nodes -> stopped || stopwatch.elapsedMillis() >= moveMillis);
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(SolutionJson.of(id, position, solution, given.chess960));
        } else {
            if (id != null) {
                out.println((printedOne ? System.lineSeparator() : "") + "== " + Printable.of(id));
            }
            SolutionText.rows(position, solution).forEach(out::println);
        }
        out.flush();
        printedOne = true;
        return solution.status() == Status.MATE;
    }
}
