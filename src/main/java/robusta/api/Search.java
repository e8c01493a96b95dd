package robusta.api;

/** A search that has been started. Any thread may use it. */
public final class Search {
    record Outcome(SearchResult result, boolean provedNoMate) {}

    private final Turns.Turn<Outcome> turn;

    Search(Turns.Turn<Outcome> turn) {
        this.turn = turn;
    }

    /** Ends the search soon, without waiting. Its result is then the best found so far. */
    public void cancel() {
        turn.hurry();
    }

    /** Whether {@link #await} would return at once. */
    public boolean isDone() {
        return turn.isDone();
    }

    /**
     * Waits for the result. An interrupt cancels the search, and is left set. Whatever a listener threw is thrown here,
     * even a checked exception.
     *
     * @throws java.util.concurrent.CancellationException if an interrupt came while an earlier call held the engine
     */
    public SearchResult await() {
        return turn.await().result();
    }

    /**
     * Waits as {@link #await} does, and tells whether a search {@link SearchLimits#withMateIn with a mate limit} proved
     * that none of its first moves mates in time. False if it found a mate, was cut short, or had no such limit.
     */
    public boolean provedNoMate() {
        return turn.await().provedNoMate();
    }
}
