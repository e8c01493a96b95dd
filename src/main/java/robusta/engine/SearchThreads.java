package robusta.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;

/** Numbered threads that live from search to search, and run one task together. They never keep a JVM alive. */
final class SearchThreads {
    /** Holds the deepest line many times over, even interpreted. Pages that are never reached cost nothing. */
    private static final long STACK_BYTES = 8L << 20;

    private final List<ExecutorService> threads = new ArrayList<>();

    static Thread newThread(String name, Runnable task) {
        Thread thread = new Thread(null, task, name, STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** Throws {@link OutOfMemoryError} if the system refuses a thread. */
    void resize(int count) {
        while (threads.size() > count) {
            threads.remove(threads.size() - 1).shutdown();
        }
        while (threads.size() < count) {
            String name = "robusta-search-" + threads.size();
            ExecutorService thread = Executors.newSingleThreadExecutor(task -> newThread(name, task));
            thread.execute(() -> {}); // starts it now, so that a refusal does not come in mid-search
            threads.add(thread);
        }
    }

    /**
     * Runs the task on the first {@code count} threads, and returns their results in order. A failure is thrown only
     * once all have ended. An interrupt of the caller runs {@code onInterrupt}, and is left set.
     */
    <T> List<T> run(int count, IntFunction<T> task, Runnable onInterrupt) {
        List<Future<T>> futures = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int number = i;
            futures.add(threads.get(i).submit(() -> task.apply(number)));
        }
        List<T> results = new ArrayList<>();
        Throwable failure = null;
        for (Future<T> future : futures) {
            try {
                results.add(await(future, onInterrupt));
            } catch (ExecutionException failed) {
                failure = failure == null ? failed.getCause() : failure;
            }
        }
        if (failure != null) {
            throw Rethrow.asItIs(failure);
        }
        return results;
    }

    private static <T> T await(Future<T> future, Runnable onInterrupt) throws ExecutionException {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return future.get();
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                    onInterrupt.run();
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
