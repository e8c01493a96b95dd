package robusta.cli.terminal;

import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A one-line progress bar with the time left, on stderr. It draws only on a terminal. Thread-safe. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 79;
    private static final int STEPS = 1_000_000;
    private static final int REDRAW_MILLIS = 200;

    private final PrintWriter err;
    private final boolean visible;

    /** Made at the first {@link #show}, since the time left depends on the share that the job starts from. */
    private volatile me.tongfei.progressbar.ProgressBar bar;

    private boolean onScreen;

    public ProgressBar(PrintWriter err) {
        this(err, isTerminal() || StandardStreams.isTerminalDevice(2));
    }

    ProgressBar(PrintWriter err, boolean visible) {
        this.err = err;
        this.visible = visible;
    }

    /** Whether stdin and stdout both are a terminal. */
    public static boolean isTerminal() {
        return StandardStreams.isInteractive();
    }

    /** Shows that a share, from 0 to 1, is done. A resumed job may start above 0. */
    public synchronized void show(double share, String detail) {
        if (!visible) {
            return;
        }
        long step = (long) (Math.min(1, share) * STEPS);
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setInitialMax(STEPS)
                    .setUnit("", STEPS / 100)
                    .startsFrom(step, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::takeFrame, WIDTH))
                    .build();
        }
        bar.setExtraMessage(detail).stepTo(step);
        if (!onScreen) {
            onScreen = true;
            bar.refresh();
        }
    }

    /** Prints a line that stays, above the bar. */
    public synchronized void println(String message) {
        wipe();
        err.println(message);
        err.flush();
    }

    /** Takes the bar off the screen until the next {@link #show}. */
    public synchronized void wipe() {
        draw(" ".repeat(WIDTH));
        onScreen = false;
    }

    /** The library's own thread renders outside our lock, so its frame may be stale by now. It is rendered again. */
    private void takeFrame(String text) {
        if (Thread.holdsLock(this)) {
            draw(text);
        } else {
            redraw();
        }
    }

    private synchronized void redraw() {
        if (onScreen) {
            bar.refresh();
        }
    }

    private synchronized void draw(String text) {
        if (onScreen) {
            err.print("\r" + text + "\r");
            err.flush();
        }
    }

    /** Not synchronized: the library waits for its own thread, which may be about to draw. */
    @Override
    public void close() {
        wipe();
        if (bar != null) {
            bar.close();
        }
    }
}
