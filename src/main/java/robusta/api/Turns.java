package robusta.api;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Runs one engine's calls in the order they were made, on a thread that never keeps the JVM alive. */
final class Turns {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread daemon = new Thread(task, "robusta-api");
        daemon.setDaemon(true);
        return daemon;
    });

    <T> CompletableFuture<T> queue(Supplier<T> call) {
        if (isClosed()) {
            throw new IllegalStateException("the engine is closed");
        }
        return CompletableFuture.supplyAsync(call, thread);
    }

    boolean isClosed() {
        return thread.isShutdown();
    }

    /** Calls that are already queued still run. */
    void close() {
        thread.shutdown();
    }

    /** Waits even through an interrupt, which runs {@code onInterrupt} and is left set. Rethrows the call's failure. */
    static <T> T await(CompletableFuture<T> call, Runnable onInterrupt) {
        try {
            return call.get();
        } catch (InterruptedException interrupt) {
            onInterrupt.run();
            Thread.currentThread().interrupt();
        } catch (ExecutionException failed) {
            throw unwrap(failed);
        }
        try {
            return call.join();
        } catch (CompletionException failed) {
            throw unwrap(failed);
        }
    }

    private static RuntimeException unwrap(Exception wrapper) {
        if (wrapper.getCause() instanceof Error error) {
            throw error;
        }
        return (RuntimeException) wrapper.getCause();
    }
}
