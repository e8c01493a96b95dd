package robusta.search.job;

/** One search's stop flag and stopwatch, which any thread may use, even before the search begins. */
public final class SearchControl {
    private volatile long startNanos = System.nanoTime();
    private volatile long clockStartNanos = startNanos;
    private volatile boolean pondering;
    private volatile boolean stopped;

    /** Starts the stopwatch. While pondering, time limits wait for {@link #ponderHit}. */
    public SearchControl(boolean pondering) {
        this.pondering = pondering;
    }

    /** For a search that had to wait for an earlier one, and should not pay for that. */
    public void restartStopwatch() {
        long now = System.nanoTime();
        startNanos = now;
        clockStartNanos = now;
    }

    public void stop() {
        stopped = true;
    }

    public boolean isStopped() {
        return stopped;
    }

    /** The opponent played the expected move: our clock runs from now. */
    public void ponderHit() {
        if (pondering) {
            clockStartNanos = System.nanoTime();
            pondering = false;
        }
    }

    public boolean isPondering() {
        return pondering;
    }

    /** The time spent thinking, pondering included. */
    public long elapsedMillis() {
        return (System.nanoTime() - startNanos) / 1_000_000;
    }

    /** The time that has run off our own clock. */
    long clockMillis() {
        return (System.nanoTime() - clockStartNanos) / 1_000_000;
    }
}
