package robusta.engine;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.Network;
import robusta.nnue.NetworkEvaluator;
import robusta.nnue.NetworkFile;
import robusta.search.Limits;
import robusta.search.Report;
import robusta.search.SearchControl;
import robusta.search.SearchJob;
import robusta.search.SearchListener;

/**
 * One chess engine, which shares nothing with any other. Calls take turns, so a setting waits for a search to end; a
 * search is stopped through its {@link SearchControl}. A refused setting throws {@link OptionException}.
 */
public final class Engine implements AutoCloseable {
    private final SearchPool pool;
    private Network network;
    private int multiPv = Options.MULTI_PV.initialNumber();
    private boolean closed;

    /** An engine with the default options. */
    public Engine() {
        this(Options.HASH.initialNumber(), Options.THREADS.initialNumber());
    }

    public Engine(int hashMegabytes, int threads) {
        this(hashMegabytes, threads, NetworkFile.shipped());
    }

    public Engine(int hashMegabytes, int threads, Network network) {
        this.network = network;
        this.pool = new SearchPool(
                () -> new NetworkEvaluator(network),
                Options.HASH.inRange(hashMegabytes),
                Options.THREADS.inRange(threads));
    }

    public synchronized int hashMegabytes() {
        return pool().megabytes();
    }

    public synchronized void setHash(int megabytes) {
        pool().resize(Options.HASH.inRange(megabytes), threads());
    }

    public synchronized int threads() {
        return pool().threadCount();
    }

    public synchronized void setThreads(int count) {
        pool().resize(hashMegabytes(), Options.THREADS.inRange(count));
    }

    /** How many of the best moves get a line of their own. */
    public synchronized void setMultiPv(int lines) {
        multiPv = Options.MULTI_PV.inRange(lines);
    }

    /** Evaluates with the network in this file, or with the built-in one if the name is empty. */
    public synchronized void setEvalFile(String file) {
        Network chosen;
        try {
            chosen = file.isEmpty() ? NetworkFile.shipped() : NetworkFile.read(Options.EVAL_FILE.path(file));
        } catch (IOException unusable) {
            throw new OptionException("EvalFile " + unusable.getMessage(), unusable);
        }
        if (chosen != network) {
            pool().setEvaluators(() -> new NetworkEvaluator(chosen));
            network = chosen;
        }
    }

    /** Forgets every earlier search. With one thread, the next one then gives the same result every time. */
    public synchronized void clear() {
        pool().clear();
    }

    /** Call between games. */
    public synchronized void newGame() {
        clear();
    }

    /** The network's value for the side to move, without a search. */
    public synchronized int evaluate(Position position) {
        Evaluator evaluator = new NetworkEvaluator(network);
        evaluator.reset(position);
        return evaluator.evaluate(position);
    }

    /** Searches every move, silently, until a limit is reached. */
    public Report search(Position position, Limits limits) {
        return search(position, limits, new SearchControl(false), List.of(), SearchListener.SILENT);
    }

    /**
     * Searches until a limit is reached, the control stops it, or the caller is interrupted. The position must stay as
     * it is meanwhile. The result is the last word, and the listener is not sent it: another thread's line, or an
     * unfinished iteration's, may have overruled what the listener last heard.
     *
     * @param rootMoves the moves to choose from; empty for all
     */
    public synchronized Report search(
            Position position,
            Limits limits,
            SearchControl control,
            Collection<Integer> rootMoves,
            SearchListener listener) {
        SearchJob job = new SearchJob(position, limits, control)
                .restrictTo(rootMoves)
                .withLines(multiPv)
                .reportingTo(listener);
        return pool().search(job, control::stop);
    }

    /** Ends the threads and frees the table. */
    @Override
    public synchronized void close() {
        closed = true;
        pool.close();
    }

    private SearchPool pool() {
        if (closed) {
            throw new IllegalStateException("the engine is closed");
        }
        return pool;
    }
}
