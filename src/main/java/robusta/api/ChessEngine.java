package robusta.api;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import robusta.chess.Position;
import robusta.engine.Engine;
import robusta.engine.MateReport;
import robusta.engine.Options;
import robusta.engine.WarmUp;
import robusta.nnue.Kernels;
import robusta.score.Bound;
import robusta.search.job.Limits;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

/**
 * One engine, with its own threads, hash table and options. Any thread may call it. Calls take effect in the order they
 * were made, so an option that is set during a search waits for it to end. An interrupt withdraws a call that is still
 * waiting for an earlier one: it throws {@link java.util.concurrent.CancellationException}, and has no effect.
 *
 * <pre>{@code
 * try (ChessEngine engine = ChessEngine.open()) {
 *     SearchResult result = engine.search(GameState.START.play("e2e4"), SearchLimits.NONE.withDepth(15));
 *     System.out.println(result.bestMove().orElseThrow());
 * }
 * }</pre>
 */
public final class ChessEngine implements AutoCloseable {
    private static final WarmUp WARM_UP = new WarmUp();

    static {
        WARM_UP.start();
    }

    // The smallest table comes first, so that a small heap can still ask for a small one.
    private final Engine engine = new Engine(Options.HASH.min(), 1);
    private final Listeners listeners = new Listeners();
    private final Turns turns = new Turns(listeners);

    private ChessEngine() {
        engine.onNotice(listeners::notice);
    }

    /** Opens an engine with the default options. */
    public static ChessEngine open() {
        return open(Map.of());
    }

    /**
     * Opens an engine. The first in a JVM takes a few seconds, while the search is compiled.
     *
     * @param options as for {@link #setOption}
     */
    public static ChessEngine open(Map<String, String> options) {
        ChessEngine opened = new ChessEngine();
        try {
            if (options.keySet().stream().noneMatch(Options.HASH::isNamed)) {
                opened.setOption(Options.HASH.name(), Options.HASH.initial());
            }
            options.forEach(opened::setOption);
        } catch (RuntimeException refused) {
            opened.close();
            throw refused;
        }
        WARM_UP.await();
        return opened;
    }

    /**
     * Whether the evaluation uses vector instructions, which makes the search several times faster. It does once Java
     * is started with {@code --add-modules jdk.incubator.vector}.
     */
    public static boolean usesVectors() {
        return Kernels.isVector(Kernels.best());
    }

    /**
     * Sets an option by its UCI name, such as {@code Hash}, {@code Threads}, {@code MultiPV} or {@code SyzygyPath}. The
     * options of the protocol itself, such as {@code Ponder} and {@code UCI_Chess960}, do not exist here.
     *
     * @throws IllegalArgumentException with the cause, if the option or value is refused; the old value stays. A {@code
     *     SyzygyPath} that holds no table is refused so, unless there is a {@link #onNotice listener} to hear of it
     */
    public void setOption(String name, String value) {
        Objects.requireNonNull(value, "value");
        turns.queue(() -> setNow(name, value)).await();
    }

    private void setNow(String name, String value) {
        Options.set(engine, name, value);
        // Over UCI this is only a remark, as clients are set up with folders that may be missing.
        if (name.equalsIgnoreCase("SyzygyPath") && !engine.syzygyPath().equals(value)) {
            List<String> causes = listeners.takeUnheard();
            if (!causes.isEmpty()) {
                throw new IllegalArgumentException(String.join("; ", causes));
            }
        }
    }

    /**
     * Hears remarks for the user, such as the name of a damaged tablebase. The latest that nobody has heard, as from
     * {@link #open}, come at once; later ones come from the engine's threads. A listener that calls this engine, or waits
     * for its search, gets an {@link IllegalStateException}.
     */
    public void onNotice(Consumer<String> listener) {
        listeners.onNotice(Objects.requireNonNull(listener, "listener"));
    }

    /** Forgets every earlier search. With one thread and no time limit, the next then gives the same result each time. */
    public void newGame() {
        turns.queue(engine::newGame).await();
    }

    /** Searches, and waits for the result as {@link Search#await} does. */
    public SearchResult search(GameState game, SearchLimits limits) {
        return start(game, limits).await();
    }

    /** Starts a search, and returns at once. */
    public Search start(GameState game, SearchLimits limits) {
        return start(game, limits, progress -> {});
    }

    /**
     * Starts a search, and returns at once.
     *
     * @param progress hears each finished depth, on the search's thread; it may cancel the search, but must not wait for
     *     it or call this engine
     */
    public Search start(GameState game, SearchLimits limits, Consumer<SearchResult> progress) {
        Progress listener = new Progress(game, Objects.requireNonNull(progress, "progress"));
        List<Integer> moves = limits.rootMoves(listener.root);
        SearchControl control = new SearchControl(false);
        return new Search(turns.queue(() -> searchNow(limits.limits, moves, control, listener), control::stop));
    }

    private Search.Outcome searchNow(Limits limits, List<Integer> moves, SearchControl control, Progress listener) {
        control.restartStopwatch();
        if (limits.mateMoves() > 0) {
            MateReport solved = engine.solve(listener.root, limits, control, moves, listener);
            return new Search.Outcome(listener.resultOf(solved.report()), solved.provedNoMate());
        }
        SearchReport report = engine.search(listener.root, limits, control, moves, listener);
        return new Search.Outcome(listener.resultOf(report), false);
    }

    /** Cancels every search, waits for them, and frees the threads and memory. A second call does nothing. */
    @Override
    public void close() {
        turns.close(engine::close);
    }

    private final class Progress implements SearchListener {
        private final Position root;
        private final boolean chess960;
        private final Consumer<SearchResult> listener;

        Progress(GameState game, Consumer<SearchResult> listener) {
            this.root = game.toPosition();
            this.chess960 = game.chess960();
            this.listener = listener;
        }

        SearchResult resultOf(SearchReport report) {
            return SearchResult.of(report, root, chess960);
        }

        @Override
        public void onReport(SearchReport report) {
            if (report.lines().stream().allMatch(line -> line.bound() == Bound.EXACT)) {
                listeners.tell(listener, resultOf(report));
            }
        }
    }
}
