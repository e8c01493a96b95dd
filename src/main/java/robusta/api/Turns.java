package robusta.api;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import robusta.engine.Rethrow;

/** Runs one engine's calls in the order they were made, on a thread that never keeps the JVM alive. */
final class Turns {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread daemon = new Thread(task, "robusta-api");
        daemon.setDaemon(true);
        return daemon;
    });

    /** Oldest first. The oldest is under way, or about to be. */
    private final Deque<Turn<?>> unfinished = new ArrayDeque<>();

    private final Listeners listeners;

    Turns(Listeners listeners) {
        this.listeners = listeners;
    }

    /** {@code hurry} makes the call end soon, if anything can. */
    synchronized <T> Turn<T> queue(Supplier<T> call, Runnable hurry) {
        listeners.refuseCallFromOne();
        if (thread.isShutdown()) {
            throw new IllegalStateException("the engine is closed");
        }
        Turn<T> turn = new Turn<>(call, hurry);
        unfinished.add(turn);
        thread.execute(turn::run);
        return turn;
    }

    /** Hurries every call, and waits for them and for a last one, even through an interrupt. */
    void close(Runnable lastCall) {
        listeners.refuseCallFromOne();
        Turn<Void> last;
        synchronized (this) {
            if (thread.isShutdown()) {
                return;
            }
            unfinished.forEach(Turn::hurry);
            last = queue(lastCall);
            thread.shutdown();
        }
        last.await(() -> {});
    }

    Turn<Void> queue(Runnable call) {
        return queue(
                () -> {
                    call.run();
                    return null;
                },
                () -> {});
    }

    /** One call, and what came of it. */
    final class Turn<T> {
        private final Supplier<T> call;
        private final Runnable hurry;
        private final CountDownLatch done = new CountDownLatch(1);
        private T result;
        private Throwable failure;

        private Turn(Supplier<T> call, Runnable hurry) {
            this.call = call;
            this.hurry = hurry;
        }

        private void run() {
            if (isDone()) { // it was withdrawn
                return;
            }
            try {
                result = call.get();
            } catch (Throwable thrown) {
                failure = thrown;
            }
            leave();
        }

        private void leave() {
            synchronized (Turns.this) {
                unfinished.remove(this);
                done.countDown();
            }
        }

        void hurry() {
            hurry.run();
        }

        boolean isDone() {
            return done.getCount() == 0;
        }

        /** Rethrows the call's failure. An interrupt hurries the call or withdraws it, and is left set. */
        T await() {
            return await(this::giveUp);
        }

        /** A call that waits behind another might wait for ever, so only withdrawing it frees its caller. */
        private void giveUp() {
            hurry();
            synchronized (Turns.this) {
                if (!isDone() && !equals(unfinished.peek())) {
                    failure = new CancellationException("interrupted while waiting for an earlier call");
                    leave();
                }
            }
        }

        private T await(Runnable onInterrupt) {
            boolean interrupted = false;
            while (!isDone()) {
                listeners.refuseCallFromOne();
                try {
                    done.await();
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                    onInterrupt.run();
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            if (failure != null) {
                throw Rethrow.asItIs(failure);
            }
            return result;
        }
    }
}
