package robusta.engine;

import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.NetworkEvaluator;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.search.Limits;
import robusta.search.SearchControl;
import robusta.search.SearchJob;
import robusta.search.Searcher;
import robusta.search.TranspositionTable;

/**
 * A hidden search that gets the hot code compiled before a clock runs. It has its own searcher and table, so it leaves
 * no state behind. {@code -Drobusta.warmup=false} skips it.
 */
public final class WarmUp {
    private static final int KERNEL_CALLS = 20_000;
    private static final long MILLIS_PER_POSITION = 300;
    private static final String[] POSITIONS = {
        "r3k2r/1pqb1ppp/p1nbpn2/2ppP3/3P4/2PB1N2/PP1NQPPP/R1B1K2R w KQkq - 1 10",
        "8/1P3pk1/4p1p1/3pP2p/1r1P1P1P/6P1/p4K2/R7 b - - 0 45",
        "2r2rk1/1b2qppp/p3pn2/1p2N3/3P1P2/P1NQ4/1P4PP/3R1RK1 w - - 2 19",
    };

    private final SearchControl control = new SearchControl(false);
    private final Thread thread = SearchThreads.newThread("robusta-warm-up", this::run);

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

    private void run() {
        Evaluator evaluator = new NetworkEvaluator(NetworkFile.shipped());
        warmKernel(evaluator);
        Searcher searcher = new Searcher(evaluator, new TranspositionTable(1));
        for (int i = 0; i < POSITIONS.length && !control.isStopped(); i++) {
            control.restartStopwatch();
            Limits limits = Limits.NONE.withMoveMillis(MILLIS_PER_POSITION);
            searcher.search(new SearchJob(Fen.parse(POSITIONS[i]), limits, control));
        }
    }

    /** Vector code is very slow until it is compiled, so it gets a tight loop of its own first. */
    private void warmKernel(Evaluator evaluator) {
        Position position = Fen.parse(POSITIONS[0]);
        int[] moves = MoveGenerator.legalMoves(position);
        evaluator.reset(position);
        for (int call = 0; call < KERNEL_CALLS && !control.isStopped(); call++) {
            int move = moves[call % moves.length];
            evaluator.push(position, move);
            position.make(move);
            evaluator.evaluate(position);
            position.unmake();
            evaluator.pop();
        }
    }
}
