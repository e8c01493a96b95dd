package robusta.search.job;

/** When the threads of one search must end it, and how often they ask. */
public final class StopRule {
    private static final int NODES_PER_POLL = 1024;
    private static final int NODES_SO_FAR_PER_POLL = 32;

    /** Even a spent clock allows this much for the first iteration, so that the move is not a blind one. */
    private static final int FIRST_ITERATION_NODES = 4096;

    private final long maxNodes;
    private final TimeBudget budget;
    private final SearchControl control;
    private final Totals totals;

    private volatile boolean hasMove;
    private volatile boolean thoughtEnough;
    private volatile boolean finished;

    StopRule(SearchSpec spec, SearchControl control, Totals totals) {
        this.maxNodes = spec.limits().nodes();
        this.budget = TimeBudget.of(spec.limits(), spec.root().moveNumber());
        this.control = control;
        this.totals = totals;
    }

    /** Whether the search must end now. */
    public boolean mustStop() {
        if (!hasMove && totals.nodes() < FIRST_ITERATION_NODES) {
            return false;
        }
        return finished || control.isStopped() || totals.nodes() >= maxNodes || isOutOfTime();
    }

    /** Whether our clock runs, and the move has had all the time that it may. */
    public boolean isOutOfTime() {
        return !control.isPondering() && (thoughtEnough || control.clockMillis() >= budget.hardMillis());
    }

    /**
     * The first polls come sooner, as code that is not yet compiled is a thousand times slower. Polls fall exactly on a
     * node limit, so that one thread always stops at the same node.
     */
    public long nodesToNextPoll() {
        long done = totals.nodes();
        return Math.max(1, Math.min(Math.min(NODES_PER_POLL, done / NODES_SO_FAR_PER_POLL), maxNodes - done));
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

    TimeBudget budget() {
        return budget;
    }
}
