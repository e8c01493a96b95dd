package robusta.engine;

import java.util.List;
import robusta.chess.Perft;
import robusta.chess.Position;
import robusta.endgame.BasicMate;
import robusta.nnue.Kernels;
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
 * no state behind. It rests while a real search runs, and then goes on. {@code -Drobusta.warmup=false} skips it.
 */
public final class WarmUp {
    /** Counting nodes suits any machine: few are searched until the code is compiled. */
    private static final int LAST_ROUND_NODES = 128_000;

    private static final int FIRST_ROUND_NODES = 500;
    private static final long MAX_MILLIS = 7000;
    private static final long MAX_GARBAGE_BYTES = 24 << 20;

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

    private final boolean ownsTheJvm;

    /** Stops the rehearsal under way. */
    private SearchControl control = new SearchControl(false);

    private int pauses;
    private boolean running;
    private boolean cancelled;
    private long spentMillis;
    private long liveBytes = usedBytes();

    /** For a program that Robusta is only a part of. */
    public WarmUp() {
        this(false);
    }

    /** With {@code ownsTheJvm} it collects the garbage that uncompiled vector code leaves. */
    public WarmUp(boolean ownsTheJvm) {
        this.ownsTheJvm = ownsTheJvm;
    }

    /** Begins in the background, unless already cancelled. */
    public synchronized void start() {
        if (!cancelled && !"false".equals(System.getProperty("robusta.warmup"))) {
            running = true;
            SearchThreads.newThread("robusta-warm-up", this::run).start();
        }
    }

    /** Makes way for a real search, until {@link #resume} has been called as often as this. */
    public synchronized void pause() {
        pauses++;
        control.stop();
        notifyAll();
    }

    public synchronized void resume() {
        pauses--;
        notifyAll();
    }

    /** Makes it end soon, without waiting. Any thread may call this, even before the start. */
    public synchronized void cancel() {
        cancelled = true;
        control.stop();
        notifyAll();
    }

    /** Waits until it is done, paused or cancelled. An interrupt ends the wait too, and is left set. */
    public synchronized void await() {
        try {
            while (running && pauses == 0 && !cancelled) {
                wait();
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }

    /** Whether it has work left, which it does whenever it is not paused. */
    public synchronized boolean isUnfinished() {
        return running;
    }

    private void run() {
        try {
            SearchControl clock = new SearchControl(false);
            Kernels.warmUp(NetworkFile.shipped().shape().inputs(), this::limitGarbage);
            spentMillis = Math.min(clock.elapsedMillis(), MAX_MILLIS / 2);
            search();
            if (awaitTurn() != null) {
                BasicMate.solveAll();
            }
            if (ownsTheJvm && awaitTurn() != null) {
                System.gc();
            }
        } catch (InterruptedException | OutOfMemoryError cutShort) {
            // The engine works without it, and must have whatever memory there is.
        } finally {
            end();
        }
    }

    /** Left to itself, the JVM would spread the garbage over 150 MB more, and keep that memory. */
    private void limitGarbage() {
        if (ownsTheJvm && usedBytes() > liveBytes + MAX_GARBAGE_BYTES && !isPaused()) {
            System.gc();
            liveBytes = usedBytes();
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private synchronized boolean isPaused() {
        return pauses > 0;
    }

    private synchronized void end() {
        running = false;
        notifyAll();
    }

    /** Waits out any pause. Returns the control that the next pause will stop, or null once cancelled. */
    private synchronized SearchControl awaitTurn() throws InterruptedException {
        while (pauses > 0 && !cancelled) {
            wait();
        }
        control = new SearchControl(false);
        return cancelled ? null : control;
    }

    /** Short searches come first, so that every position has been seen before the JIT makes up its mind. */
    private void search() throws InterruptedException {
        Searcher searcher = new Searcher(NetworkFile.shipped().evaluator(), new TranspositionTable(1));
        Limits.Clock ampleClock = new Limits.Clock(Integer.MAX_VALUE, 0, 0);
        for (int nodes = FIRST_ROUND_NODES; nodes <= LAST_ROUND_NODES; nodes *= 2) {
            for (int i = 0; i < POSITIONS.length && spentMillis < MAX_MILLIS; i++) {
                SearchControl turn = awaitTurn();
                if (turn == null) {
                    return;
                }
                Limits limits = Limits.NONE.withNodes(nodes).withClock(ampleClock);
                rehearse(searcher, Fen.parse(POSITIONS[i]), limits.withMoveMillis(MAX_MILLIS - spentMillis), turn);
                limitGarbage();
                spentMillis += turn.elapsedMillis();
            }
        }
    }

    /** Takes the branches that a game takes too: a growing history, a listener, and each way of being cut short. */
    private static void rehearse(Searcher searcher, Position position, Limits limits, SearchControl turn) {
        Perft.count(position, 2);
        for (Limits each : List.of(limits.withMoveMillis(1), limits.withNodes(FIRST_ROUND_NODES), limits)) {
            if (!turn.isStopped()) {
                searcher.search(new SearchJob(SearchSpec.of(position, each), turn, new SearchListener() {}));
            }
        }
    }
}
