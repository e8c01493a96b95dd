package robusta.analysis;

import java.io.IOException;
import java.io.Writer;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Consumer;
import robusta.search.job.SearchReport;

/** Writes out each depth as it is finished, so that a run which is killed leaves what it had found. */
public final class DepthLog {
    private final String name;
    private final Writer out;
    private final PositionView view;
    private final boolean json;
    private final Consumer<String> warnings;
    private boolean begun;
    private volatile boolean failed;

    /** A failure to write goes to {@code warnings}, once, and does not stop the analysis. */
    public DepthLog(String name, Writer out, PositionView view, boolean json, Consumer<String> warnings) {
        this.name = name;
        this.out = out;
        this.view = view;
        this.json = json;
        this.warnings = warnings;
    }

    public void add(SearchReport depth) {
        StringBuilder text = new StringBuilder();
        if (!begun && !json) {
            // Runs are appended, so each says what it is about.
            text.append("# " + OffsetDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS) + " "
                    + view.fen() + "\n");
        }
        begun = true;
        (json ? List.of(view.json(depth)) : view.logRows(depth))
                .forEach(row -> text.append(row).append('\n'));
        try {
            out.write(text.toString());
            out.flush();
        } catch (IOException e) {
            if (!failed) {
                warnings.accept(name + ": the log is incomplete, but the analysis goes on: " + e.getMessage());
            }
            failed = true;
        }
    }

    public boolean isComplete() {
        return !failed;
    }
}
