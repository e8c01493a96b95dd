package robusta.search.job;

import java.util.concurrent.atomic.AtomicLong;

/** The running counts of all the threads of one search. They are exact once the threads have ended. */
public final class Totals {
    private final AtomicLong nodes = new AtomicLong();
    private final AtomicLong tablebaseHits = new AtomicLong();

    Totals() {}

    public long nodes() {
        return nodes.get();
    }

    public void addNodes(long count) {
        nodes.addAndGet(count);
    }

    long tablebaseHits() {
        return tablebaseHits.get();
    }

    public void addTablebaseHit() {
        tablebaseHits.incrementAndGet();
    }
}
