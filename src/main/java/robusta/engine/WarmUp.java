package robusta.engine;

import java.util.List;
import robusta.chess.Perft;
import robusta.chess.Position;
import robusta.endgame.BasicMate;
import robusta.nnue.Kernels;
import robusta.nnue.NetworkEvaluator;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.search.Searcher;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Limits;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchJob;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchSpec;

/**
 * A hidden search that gets the hot code compiled before a clock runs. It has its own searcher and table, so it leaves
 * no state behind. {@code -Drobusta.warmup=false} skips it.
 */
public final class WarmUp {
    /** Counting nodes suits any machine: few are searched until the code is compiled. */
    private static final int LAST_ROUND_NODES = 128_000;

    private static final int FIRST_ROUND_NODES = 500;
    private static final long MAX_MILLIS = 6000;

    /**
     * A branch that the JIT has not seen costs a recompilation when it is first taken, so these have castling, en
     * passant, promotions, mates, repetitions, a bare king, a late fifty-move count and great depth.
     */
    private static final String[] POSITIONS = {
        "r3k2r/1pqb2pp/p1nbpn2/2ppPp2/3P4/2PB1N2/PP1NQPPP/R1B1K2R w KQkq f6 0 10",
        "8/1P3pk1/4p1p1/3pP2p/1r1P1P1P/6P1/p4K2/R7 b - - 0 45",
        "2r2rk1/1b2qppp/p3pn2/1p2N3/3P1P2/P1NQ4/1P4PP/3R1RK1 w - - 2 19",
        "8/2p5/1p1k4/1P1P2p1/2K3P1/8/8/8 w - - 88 90",
        "r1b2rk1/pp1n1ppp/2p1p3/q5N1/1bBP3P/2N1P3/PPQ2PP1/2KR3R w - - 1 13",
        "6k1/8/5K2/8/2n5/8/1R6/3B4 w - - 0 70",
        "r2q1rk1/pp1bbppp/2np1n2/2p1p3/2P1P3/2NPBN2/PP2BPPP/R2Q1RK1 b - - 5 9",
    };

    private final SearchControl control = new SearchControl(false);
    private final Thread thread = SearchThreads.newThread(
            "robusta-warm-up",
            new Runnable() { // a lambda's first use would delay uciok
                @Override
                public void run() {
                    Kernels.warmUp();
                    search();
                    if (!control.isStopped()) {
                        BasicMate.solveAll();
                    }
                }
            });

    /** Begins in the background, unless already cancelled. */
    public void start() {
        if (!"false".equals(System.getProperty("robusta.warmup"))) {
            thread.start();
        }
    }

    /** Makes it end soon, without waiting. Any thread may call this, even before the start. */
    public void cancel() {
        control.stop();
    }

    /** Waits for it to end. An interrupt cancels it. */
    public void await() {
        try {
            thread.join();
        } catch (InterruptedException interrupt) {
            cancel();
            Thread.currentThread().interrupt();
        }
    }

    /** Short searches come first, so that every position has been seen before the JIT makes up its mind. */
    private void search() {
        Searcher searcher = new Searcher(new NetworkEvaluator(NetworkFile.shipped()), new TranspositionTable(1));
        Limits.Clock ampleClock = new Limits.Clock(Integer.MAX_VALUE, 0, 0);
        for (int nodes = FIRST_ROUND_NODES; nodes <= LAST_ROUND_NODES; nodes *= 2) {
            Limits limits = Limits.NONE.withNodes(nodes).withClock(ampleClock).withMoveMillis(MAX_MILLIS);
            for (int i = 0; i < POSITIONS.length && !control.isStopped() && control.elapsedMillis() < MAX_MILLIS; i++) {
                rehearse(searcher, Fen.parse(POSITIONS[i]), limits);
            }
        }
    }

    /** Takes the branches that a game takes too: a growing history, a listener, and each way of being cut short. */
    private void rehearse(Searcher searcher, Position position, Limits limits) {
        Perft.count(position, 2);
        for (Limits each : List.of(limits.withMoveMillis(1), limits.withNodes(FIRST_ROUND_NODES), limits)) {
            searcher.search(new SearchJob(SearchSpec.of(position, each), control, new SearchListener() {}));
        }
    }
}
