package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import robusta.analysis.Analyst;
import robusta.notation.PgnGame;

/** Reviews games side by side, one to an analyst. Only {@link #stop} and {@link #isStopped} are for other threads. */
public final class ReviewTeam implements AutoCloseable {
    private final int threads;
    private final Effort effort;
    private final IntFunction<List<Analyst>> newAnalysts;
    private final List<Analyst> analysts = new CopyOnWriteArrayList<>();
    private final Queue<Analyst> idle = new ConcurrentLinkedQueue<>();
    private final List<Runnable> beforeStart = new ArrayList<>();
    private ExecutorService workers;
    private volatile boolean stopped;

    /** {@code newAnalysts} is told how many to make. They share the threads. */
    public ReviewTeam(int threads, Effort effort, IntFunction<List<Analyst>> newAnalysts) {
        this.threads = threads;
        this.effort = effort;
        this.newAnalysts = newAnalysts;
    }

    int threads() {
        return threads;
    }

    /** Nothing is searched until {@link #start}. After a stop, the result fails with a CancellationException. */
    CompletableFuture<Findings> submit(PgnGame game, DoubleConsumer progress) {
        return CompletableFuture.supplyAsync(
                () -> review(game, progress), workers == null ? beforeStart::add : workers);
    }

    /** If the games submitted are all that there are, and fewer than the threads, each gets several threads. */
    void start(boolean moreMayCome) {
        if (workers != null) {
            return;
        }
        int count = moreMayCome ? threads : Math.max(1, Math.min(threads, beforeStart.size()));
        analysts.addAll(newAnalysts.apply(count));
        if (stopped) { // while the analysts were being made
            stop();
        }
        idle.addAll(analysts);
        workers = Executors.newFixedThreadPool(count);
        beforeStart.forEach(workers::execute);
        beforeStart.clear();
    }

    private Findings review(PgnGame game, DoubleConsumer progress) {
        Analyst analyst = idle.remove();
        try {
            analyst.forget();
            return Reviewer.review(game, Oracle.of(analyst, effort), effort, progress);
        } finally {
            idle.add(analyst);
        }
    }

    public void stop() {
        stopped = true;
        analysts.forEach(Analyst::stop);
    }

    public boolean isStopped() {
        return stopped;
    }

    @Override
    public void close() {
        stop();
        if (workers != null) {
            workers.shutdownNow();
        }
        analysts.forEach(Analyst::close);
    }
}
