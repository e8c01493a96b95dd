package robusta.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.nnue.Kernels;
import robusta.notation.Fen;
import robusta.search.job.Limits;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchListener;

/** A fixed search whose node count is a signature: it changes with the search or the network, and nothing else. */
public final class Bench {
    public static final Option DEPTH = Option.spin("DEPTH", 13, 1, Limits.MAX_DEPTH);

    private static final int HASH_MEGABYTES = 16;
    private static final String POSITIONS = "bench.epd";

    private Bench() {}

    /**
     * Waits for the warm-up, then searches, handing over each line of the result as it comes. Returns false if it was
     * stopped, and then gives no total.
     */
    public static boolean run(int depth, WarmUp warmUp, SearchControl control, Consumer<String> lines) {
        Limits limits = Limits.NONE.withDepth(DEPTH.inRange(depth));
        List<String> fens = positions();
        lines.accept("kernel: " + Kernels.best().description());
        long totalNodes = 0;
        long totalNanos = 0;
        try (Engine engine = new Engine(HASH_MEGABYTES, 1)) {
            warmUp.await();
            for (int i = 0; i < fens.size(); i++) {
                Position position = Fen.parse(fens.get(i));
                engine.clear();
                long start = System.nanoTime();
                long nodes = engine.search(position, limits, control, List.of(), SearchListener.SILENT)
                        .nodes();
                totalNanos += System.nanoTime() - start;
                totalNodes += nodes;
                if (control.isStopped()) {
                    return false;
                }
                lines.accept((i + 1) + "/" + fens.size() + " " + fens.get(i) + ": " + nodes);
            }
        }
        lines.accept(totalNodes + " nodes " + (long) (totalNodes * 1e9 / Math.max(1, totalNanos)) + " nps");
        return true;
    }

    /** One FEN a line. Comments, and whatever follows a semicolon, are passed over. */
    private static List<String> positions() {
        List<String> fens = new ArrayList<>();
        try (LineReader reader = LineReader.of(POSITIONS, Bench.class.getResourceAsStream(POSITIONS))) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                String fen = line.split(";", -1)[0].strip();
                if (!fen.isEmpty() && !fen.startsWith("#")) {
                    fens.add(fen);
                }
            }
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
        return fens;
    }
}
