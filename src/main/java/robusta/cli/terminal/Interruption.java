package robusta.cli.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request to stop, and holds the exit back until the command has saved what it has. */
public final class Interruption {
    /** A command that cannot finish, say because nobody reads its output, must not hold the exit for ever. */
    private static final long PATIENCE_SECONDS = 60;

    public interface Work<E extends Exception> {
        int run() throws E;
    }

    private Interruption() {}

    /** Returns the work's exit code. After a signal, the shell gets the JVM's instead: 130 for Ctrl-C. */
    public static <E extends Exception> int guard(Runnable stop, Work<E> work) throws E {
        CountDownLatch finished = new CountDownLatch(1);
        Thread hook = new Thread(() -> {
            stop.run();
            await(finished);
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.run();
        } finally {
            finished.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException alreadyExiting) {
                // The hook is running, and has just been released.
            }
        }
    }

    private static void await(CountDownLatch finished) {
        try {
            if (!finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("robusta: gave up saving the interrupted work");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
