package robusta.training.selfplay;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import robusta.chess.Position;
import robusta.nnue.Kernel;
import robusta.nnue.Kernels;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.score.WinChances;
import robusta.search.Searcher;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchJob;
import robusta.training.data.Seeds;

/** Random openings in which a short search finds neither side already winning. A seed gives the same ones again. */
public final class OpeningGenerator {
    private static final Limits CHECK = Limits.NONE.withNodes(2000);
    private static final int MAX_CENTIPAWNS = 200;
    private static final int MAX_TRIES = 1000;

    /** Vector code is slow until it is compiled, which pays only for more openings than this. The values are the same. */
    private static final int MOST_WITHOUT_VECTORS = 200;

    private final Searcher searcher;
    private final Starts starts;
    private final Random random;

    /** {@code count} is how many openings will be asked for. */
    public OpeningGenerator(Starts starts, long seed, int count) {
        Kernel kernel = count > MOST_WITHOUT_VECTORS ? Kernels.best() : Kernels.scalar();
        searcher = new Searcher(NetworkFile.shipped().evaluator(kernel), new TranspositionTable(1));
        this.starts = starts;
        this.random = Seeds.random(seed);
    }

    /** Loads the network in the background, while the caller reads a book. */
    public static void prepare() {
        Thread thread = new Thread(NetworkFile::shipped);
        thread.setDaemon(true);
        thread.start();
    }

    /** A FEN with all six fields. */
    public String next() throws IOException {
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            Position position = starts.next(random);
            List<Line> lines = searcher.search(new SearchJob(position, CHECK));
            if (!lines.isEmpty() && Math.abs(WinChances.centipawns(lines.get(0).score())) <= MAX_CENTIPAWNS) {
                return Fen.format(position);
            }
        }
        throw new IOException("the book's positions are all decided already");
    }
}
