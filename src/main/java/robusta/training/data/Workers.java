package robusta.training.data;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;

/** Threads that share numbered tasks. */
public final class Workers implements AutoCloseable {
    private final ExecutorService pool;

    public Workers(int threads) {
        pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "training");
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Runs tasks 0 to {@code count - 1}, starting them in order, and waits. A task's failure is thrown here. */
    public void run(int count, IntConsumer task) {
        List<Future<Object>> running = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int number = i;
            Callable<Object> call = Executors.callable(() -> task.accept(number));
            running.add(pool.submit(call));
        }
        try {
            for (Future<Object> future : running) {
                future.get();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", interrupted);
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failed.getCause();
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
