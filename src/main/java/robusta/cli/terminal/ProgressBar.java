package robusta.cli.terminal;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;

/** A one-line progress bar with the time left, on stderr. It draws only on a terminal. Thread-safe. */
public final class ProgressBar implements AutoCloseable {
    private static final int CELLS = 24;
    private static final long REDRAW_NANOS = 200_000_000L;

    private final PrintWriter err;
    private final boolean visible = isTerminal() || stderrIsTerminalDevice();
    private final long startNanos = System.nanoTime();
    private double startShare = Double.NaN;
    private long drawnNanos = startNanos - REDRAW_NANOS;
    private int drawnLength;

    public ProgressBar(PrintWriter err) {
        this.err = err;
    }

    /** Java can tell only whether stdin and stdout both are a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    public // it is null on Java 17, and isTerminal covers the later ones
    static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true; // until then, only a terminal had a console
        }
    }

    /** Linux tells where stderr leads, so there the bar shows even when the results go to a file. */
    private static boolean stderrIsTerminalDevice() {
        try {
            String device = Path.of("/proc/self/fd/2").toRealPath().toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Shows that a share, from 0 to 1, is done. A resumed job may start above 0. */
    public synchronized void show(double share, String detail) {
        long now = System.nanoTime();
        startShare = Double.isNaN(startShare) ? share : startShare;
        if (!visible || now - drawnNanos < REDRAW_NANOS) {
            return;
        }
        drawnNanos = now;
        int filled = (int) (Math.min(1, share) * CELLS);
        String bar = "[" + "#".repeat(filled) + "-".repeat(CELLS - filled) + "] " + (int) (100 * share) + "%";
        double seconds = (now - startNanos) / 1e9 * (1 - share) / (share - startShare);
        draw(bar + (share > startShare ? "  " + clock((long) seconds) + " left  " : "  ") + detail);
    }

    /** Prints a line that stays, above the bar. */
    public synchronized void println(String message) {
        close();
        err.println(message);
        err.flush();
    }

    private static String clock(long seconds) {
        return String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    private void draw(String text) {
        err.print("\r" + text + " ".repeat(Math.max(0, drawnLength - text.length())) + "\r");
        err.flush();
        drawnLength = text.length();
    }

    /** Wipes the bar. */
    @Override
    public synchronized void close() {
        if (drawnLength > 0) {
            draw("");
        }
    }
}
