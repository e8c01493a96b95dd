package robusta.search.job;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.search.hash.TranspositionTable;
import robusta.tablebase.Tablebases;

/** One search, as all its threads share it: what to search, when to stop, and the running totals. */
public final class SearchJob {
    private static final int NODES_PER_POLL = 1024;
    private static final int NODES_SO_FAR_PER_POLL = 32;

    /** Even a spent clock allows this much for the first iteration, so that the move is not a blind one. */
    private static final int FIRST_ITERATION_NODES = 4096;

    private static final long DETAILS_AFTER_MILLIS = 3000;

    private final Position root;
    private final Limits limits;
    private final TimeBudget budget;
    private final SearchControl control;
    private final AtomicLong nodes = new AtomicLong();
    private final AtomicLong tablebaseHits = new AtomicLong();

    private Tablebases tablebases = Tablebases.NONE;
    private int probeLimit;
    private boolean usesFiftyMoveRule;
    private int[] rootMoves;
    private boolean leavesOutMoves;
    private int lineCount = 1;
    private SearchListener listener = SearchListener.SILENT;

    private volatile boolean hasMove;
    private volatile boolean thoughtEnough;
    private volatile boolean finished;

    /** The position must stay as it is until the search ends. */
    public SearchJob(Position root, Limits limits, SearchControl control) {
        this.root = root;
        this.limits = limits;
        this.budget = TimeBudget.of(limits);
        this.control = control;
        this.rootMoves = MoveGenerator.legalMoves(root);
    }

    public SearchJob(Position root, Limits limits) {
        this(root, limits, new SearchControl(false));
    }

    /** Searches only these moves, unless that would leave none. */
    public SearchJob restrictTo(Collection<Integer> moves) {
        int[] kept = new int[rootMoves.length];
        int count = 0;
        for (int move : rootMoves) {
            if (moves.contains(move)) {
                kept[count++] = move;
            }
        }
        if (count > 0 && count < rootMoves.length) {
            rootMoves = Arrays.copyOf(kept, count);
            leavesOutMoves = true;
        }
        return this;
    }

    /** Asks for the best {@code count} moves, each with its own line. */
    public SearchJob withLines(int count) {
        lineCount = count;
        return this;
    }

    public SearchJob reportingTo(SearchListener newListener) {
        listener = newListener;
        return this;
    }

    /** Lets the search look up positions of up to {@code maxPieces} men. */
    public SearchJob withTablebases(Tablebases tables, int maxPieces, boolean fiftyMoveRule) {
        tablebases = tables;
        probeLimit = Math.min(maxPieces, tables.maxPieces());
        usesFiftyMoveRule = fiftyMoveRule;
        return this;
    }

    public Position root() {
        return root;
    }

    public Limits limits() {
        return limits;
    }

    public int[] rootMoves() {
        return rootMoves.clone();
    }

    /** The moves that all threads have made. Exact once they have ended. */
    public long nodes() {
        return nodes.get();
    }

    public SearchReport report(List<Line> lines, TranspositionTable table) {
        return new SearchReport(lines, nodes.get(), tablebaseHits.get(), control.elapsedMillis(), table.permilleFull());
    }

    /** Whether the search must end now. */
    public boolean mustStop() {
        if (!hasMove && nodes.get() < FIRST_ITERATION_NODES) {
            return false;
        }
        return finished || control.isStopped() || nodes.get() >= limits.nodes() || isOutOfTime();
    }

    /** Whether our clock runs, and the move has had all the time that it may. */
    public boolean isOutOfTime() {
        return !control.isPondering() && (thoughtEnough || control.clockMillis() >= budget.hardMillis());
    }

    public Tablebases tablebases() {
        return tablebases;
    }

    public int probeLimit() {
        return probeLimit;
    }

    public boolean usesFiftyMoveRule() {
        return usesFiftyMoveRule;
    }

    public void addTablebaseHit() {
        tablebaseHits.incrementAndGet();
    }

    public boolean leavesOutMoves() {
        return leavesOutMoves;
    }

    public int lineCount() {
        return Math.min(lineCount, rootMoves.length);
    }

    TimeBudget budget() {
        return budget;
    }

    long elapsedMillis() {
        return control.elapsedMillis();
    }

    public void addNodes(long count) {
        nodes.addAndGet(count);
    }

    /**
     * The first polls come sooner, as code that is not yet compiled is a thousand times slower. Polls fall exactly on a
     * node limit, so that one thread always stops at the same node.
     */
    public long nodesToNextPoll() {
        long done = nodes.get();
        return Math.max(1, Math.min(Math.min(NODES_PER_POLL, done / NODES_SO_FAR_PER_POLL), limits.nodes() - done));
    }

    /** The main thread has finished an iteration; {@code enough} ends the search as soon as our clock runs. */
    public void noteIteration(boolean enough) {
        hasMove = true;
        thoughtEnough = enough;
    }

    /** The main thread is done, so the helpers must end too. */
    public void finish() {
        hasMove = true;
        finished = true;
    }

    public void reportIteration(List<Line> lines, TranspositionTable table) {
        if (listener != SearchListener.SILENT) {
            listener.onReport(report(lines, table));
        }
    }

    public boolean wantsDetails() {
        return control.elapsedMillis() >= DETAILS_AFTER_MILLIS;
    }

    public void reportCurrentMove(int depth, int move, int number) {
        if (listener != SearchListener.SILENT && wantsDetails()) {
            listener.onCurrentMove(depth, move, number);
        }
    }
}
