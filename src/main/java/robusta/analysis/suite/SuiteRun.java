package robusta.analysis.suite;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import robusta.analysis.Analyst;
import robusta.search.job.Limits;

/** Works on problems in parallel, one to an analyst, and hands on the attempts in the order the problems came. */
final class SuiteRun implements AutoCloseable {
    /** How far the others may run ahead of one slow problem. */
    private static final int BACKLOG_PER_ANALYST = 16;

    private final List<Analyst> analysts;
    private final BlockingQueue<Analyst> idle;
    private final ExecutorService workers;
    private final Limits limits;
    private final Consumer<Attempt> listener;
    private final Deque<CompletableFuture<Attempt>> pending = new ArrayDeque<>();

    /** The listener is called on the thread that submits. */
    SuiteRun(List<Analyst> analysts, Limits limits, Consumer<Attempt> listener) {
        this.analysts = analysts;
        this.idle = new ArrayBlockingQueue<>(analysts.size(), false, analysts);
        this.workers = Executors.newFixedThreadPool(analysts.size());
        this.limits = limits;
        this.listener = listener;
    }

    void submit(Problem problem) {
        pending.add(CompletableFuture.supplyAsync(() -> attempt(problem), workers));
        if (pending.size() > BACKLOG_PER_ANALYST * (analysts.size() - 1)) {
            handOnOldest();
        }
    }

    /** Waits for all that was submitted. */
    void finish() {
        while (!pending.isEmpty()) {
            handOnOldest();
        }
    }

    private Attempt attempt(Problem problem) {
        Analyst analyst = idle.remove();
        try {
            return Attempt.make(problem, analyst, limits);
        } finally {
            idle.add(analyst);
        }
    }

    private void handOnOldest() {
        try {
            listener.accept(pending.remove().join());
        } catch (CompletionException e) {
            if (!(e.getCause() instanceof CancellationException)) { // an attempt cut short counts for nothing
                throw e;
            }
        }
    }

    @Override
    public void close() {
        analysts.forEach(Analyst::stop);
        workers.shutdownNow();
    }
}
