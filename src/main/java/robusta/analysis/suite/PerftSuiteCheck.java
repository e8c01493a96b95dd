package robusta.analysis.suite;

import java.io.IOException;
import java.io.PrintWriter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import robusta.chess.ParallelPerft;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.notation.EpdReader;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.notation.PerftLine;

/** One run of {@code perft --suite}: prints each mismatch as it is found, and then the totals. */
public final class PerftSuiteCheck {
    private static final Logger LOG = LoggerFactory.getLogger(PerftSuiteCheck.class);

    private final ParallelPerft perft;
    private final boolean chess960;
    private final long maxNodes;
    private final PrintWriter out;
    private final PrintWriter err;

    private long checked;
    private long matched;
    private long overCap;
    private long skippedLines;
    private long nodes;

    public PerftSuiteCheck(ParallelPerft perft, boolean chess960, long maxNodes, PrintWriter out, PrintWriter err) {
        this.perft = perft;
        this.chess960 = chess960;
        this.maxNodes = maxNodes;
        this.out = out;
        this.err = err;
    }

    /** Returns whether every line was read and every count matched. */
    public boolean run(LineReader lines) throws IOException {
        long start = System.nanoTime();
        EpdReader reader = new EpdReader(lines);
        while (true) {
            try {
                CharSequence line = reader.nextLine();
                if (line == null) {
                    break;
                }
                check(PerftLine.parse(line.toString()), lines.location());
            } catch (NotationException e) {
                err.println(lines.location() + ": skipped: " + e.getMessage());
                skippedLines++;
            }
        }
        if (checked == 0) {
            String cause = overCap > 0 ? "every count is above --max-nodes" : "no line like 'FEN ;D1 20' was found";
            throw new IOException(lines.name() + ": nothing to check: " + cause);
        }
        out.println(speedLine(nodes, System.nanoTime() - start));
        out.println(matched + " of " + checked + " counts match"
                + (overCap > 0 ? "; above --max-nodes: " + overCap : "")
                + (skippedLines > 0 ? "; lines skipped: " + skippedLines : ""));
        return matched == checked && skippedLines == 0;
    }

    public static String speedLine(long nodes, long nanoseconds) {
        return nodes + " nodes " + (long) (nodes * 1e9 / Math.max(1, nanoseconds)) + " nps";
    }

    private void check(PerftLine line, String location) {
        Position position = Fen.parse(line.fen(), chess960);
        for (PerftLine.Count expected : line.counts()) {
            if (expected.nodes() > maxNodes) {
                overCap++;
                continue;
            }
            long found = perft.count(position, expected.depth());
            LOG.debug("{}: depth {} gives {}", location, expected.depth(), found);
            nodes += found;
            checked++;
            if (found == expected.nodes()) {
                matched++;
            } else {
                String hint = Fen.lacksChess960Rights(position, line.fen()) ? " (try --chess960)" : "";
                out.println(location + ": depth " + expected.depth() + ": expected " + expected.nodes() + ", counted "
                        + found + " in " + line.fen() + hint);
            }
        }
    }
}
