package robusta.cli.terminal;

import java.io.PrintWriter;
import java.util.List;

/** Rows on a terminal that are drawn over as they change. */
public final class LiveRows {
    /** More might scroll off the top, where they could not be wiped. */
    private static final int MAX_ROWS = 20;

    private static final String WRAP_OFF = "\033[?7l";
    private static final String WRAP_ON = "\033[?7h";

    private final PrintWriter out;
    private int drawn;

    public LiveRows(PrintWriter out) {
        this.out = out;
    }

    /** Whether stdout is a terminal that understands escape sequences. */
    public static boolean isPossible() {
        String terminal = System.getenv("TERM");
        boolean capable = terminal == null ? System.getenv("WT_SESSION") != null : !terminal.equals("dumb");
        return capable && ProgressBar.isTerminal();
    }

    /** Replaces the rows last shown. They are cut at the right edge, so that each takes one line. */
    public void show(List<String> rows) {
        StringBuilder text = new StringBuilder(drawn == 0 ? "" : "\033[" + drawn + "F\033[J").append(WRAP_OFF);
        drawn = Math.min(rows.size(), MAX_ROWS);
        rows.subList(0, drawn).forEach(row -> text.append(row).append(System.lineSeparator()));
        out.print(text.append(WRAP_ON));
        out.flush();
    }

    public void wipe() {
        if (drawn > 0) {
            show(List.of());
        }
    }
}
