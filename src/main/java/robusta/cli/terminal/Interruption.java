package robusta.cli.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request to stop, and holds the exit back until the command has saved what it has. */
public final class Interruption {
    /** A command that cannot finish, say because nobody reads its output, must not hold the exit for ever. */
    private static final long PATIENCE_SECONDS = 60;

    private static final CountDownLatch FINISHED = new CountDownLatch(1);

    public interface Work<E extends Exception> {
        int run() throws E;
    }

    private Interruption() {}

    /** Returns the work's exit code. After a signal, the shell gets the JVM's instead: 130 for Ctrl-C. */
    public static <E extends Exception> int guard(Runnable stop, Work<E> work) throws E {
        Thread hook = new Thread(() -> {
            stop.run();
            awaitLastWord();
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.run();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException alreadyExiting) {
                // The hook is running, and waits for allowExit.
            }
        }
    }

    /** The command has closed its files and said its last word, which may be where its work was kept. */
    public static void allowExit() {
        FINISHED.countDown();
    }

    private static void awaitLastWord() {
        try {
            if (!FINISHED.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("robusta: gave up saving the interrupted work");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
