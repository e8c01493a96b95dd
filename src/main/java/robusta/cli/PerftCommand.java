package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.analysis.suite.PerftSuiteCheck;
import robusta.chess.ParallelPerft;
import robusta.chess.Position;
import robusta.cli.terminal.StandardStreams;
import robusta.io.LineReader;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.notation.UciMove;

@Command(
        name = "perft",
        description = "Count the legal lines of a given length, or check a suite of counts.",
        customSynopsis = {
            "robusta perft DEPTH [--fen FEN] [--divide] [OPTIONS]",
            "       robusta perft --suite FILE [--max-nodes N] [OPTIONS]",
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta perft 6",
            "  robusta perft 4 --divide --fen \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"",
            "  robusta perft --suite counts.epd --max-nodes 1000000",
        })
final class PerftCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "DEPTH", description = "The length of the lines, in plies.")
    Integer depth;

    @Option(names = "--fen", paramLabel = "FEN", description = "The position (default: the start position).")
    String fen;

    @Option(names = "--divide", description = "Also print the count after each first move.")
    boolean divide;

    @Option(names = "--suite", paramLabel = "FILE", description = "Check lines like 'FEN ;D1 20 ;D2 400'; - is stdin.")
    Path suite;

    @Option(names = "--max-nodes", paramLabel = "N", description = "Leave out a suite's counts above N.")
    Long maxNodes;

    @Option(names = "--chess960", description = "Read KQkq as X-FEN, and print castling as king takes rook.")
    boolean chess960;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to count on (default: 1).")
    int threads = 1;

    @Option(names = "--hash", paramLabel = "MB", description = "Reuse counts from a table (default: no table).")
    int hash;

    @Mixin
    EncodingOption encoding;

    @Override
    public Integer call() throws IOException {
        BadInputException.requireRange("--threads", threads, 1, ParallelPerft.MAX_THREADS);
        BadInputException.requireRange("--hash", hash, 0, ParallelPerft.MAX_HASH_MEGABYTES);
        return suite == null ? countOnePosition() : checkSuite();
    }

    private int countOnePosition() {
        requireUsage(depth != null, "give a DEPTH, or --suite FILE");
        requireUsage(maxNodes == null, "--max-nodes goes only with --suite");
        BadInputException.requireRange("DEPTH", depth, divide ? 1 : 0, ParallelPerft.MAX_DEPTH);
        Position position = position();
        PrintWriter out = spec.commandLine().getOut();
        try (ParallelPerft perft = new ParallelPerft(threads, hash)) {
            long start = System.nanoTime();
            long nodes = divide ? printDivided(perft.divide(position, depth), out) : perft.count(position, depth);
            out.println(PerftSuiteCheck.speedLine(nodes, System.nanoTime() - start));
        }
        return ExitCode.DONE;
    }

    private Position position() {
        String text = fen == null ? Fen.START : fen;
        try {
            Position position = Fen.parse(text, chess960);
            if (Fen.lacksChess960Rights(position, text)) {
                spec.commandLine().getErr().println("--fen: dropped a castling right that only --chess960 allows");
            }
            return position;
        } catch (NotationException e) {
            throw new BadInputException("--fen: " + e.getMessage(), e);
        }
    }

    private long printDivided(Map<Integer, Long> counts, PrintWriter out) {
        Map<String, Long> byName = new TreeMap<>();
        counts.forEach((move, nodes) -> byName.put(UciMove.format(move, chess960), nodes));
        byName.forEach((move, nodes) -> out.println(move + ": " + nodes));
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    private int checkSuite() throws IOException {
        requireUsage(depth == null && fen == null && !divide, "--suite does not go with DEPTH, --fen or --divide");
        long cap = maxNodes == null ? Long.MAX_VALUE : maxNodes;
        BadInputException.requireRange("--max-nodes", cap, 1, Long.MAX_VALUE);
        try (LineReader lines = encoding.open(suite);
                ParallelPerft perft = new ParallelPerft(threads, hash)) {
            PrintWriter out = StandardStreams.forUsersText(spec.commandLine().getOut());
            PrintWriter err = spec.commandLine().getErr();
            return ExitCode.ofCheck(new PerftSuiteCheck(perft, chess960, cap, out, err).run(lines));
        }
    }

    private void requireUsage(boolean holds, String message) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }
}
