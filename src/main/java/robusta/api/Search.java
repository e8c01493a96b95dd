package robusta.api;

import java.util.concurrent.CompletableFuture;
import robusta.search.job.SearchControl;

/** A search that has been started. Any thread may use it. */
public final class Search {
    private final SearchControl control;
    private final CompletableFuture<SearchResult> result;

    Search(SearchControl control, CompletableFuture<SearchResult> result) {
        this.control = control;
        this.result = result;
    }

    /** Ends the search soon, without waiting. Its result is then the best found so far. */
    public void cancel() {
        control.stop();
    }

    /** Whether {@link #await} would return at once. */
    public boolean isDone() {
        return result.isDone();
    }

    /**
     * Waits for the result. An interrupt cancels the search, and is left set. Whatever the progress listener threw is
     * thrown here.
     */
    public SearchResult await() {
        return Turns.await(result, this::cancel);
    }
}
