package robusta.analysis.suite;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import robusta.analysis.Analyst;
import robusta.io.LineReader;
import robusta.notation.Epd;
import robusta.notation.EpdReader;
import robusta.notation.NotationException;
import robusta.search.job.Limits;

/** Takes an EPD file through the analysts, and prints the score. A line that cannot be read is named and skipped. */
public final class EpdRun {
    private final List<Analyst> analysts;
    private final SuiteScore score;
    private final Consumer<String> complaints;
    private long submitted;
    private long skipped;
    private volatile boolean stopped;

    public EpdRun(List<Analyst> analysts, PrintWriter out, boolean json, Consumer<String> complaints) {
        this.analysts = List.copyOf(analysts);
        this.score = new SuiteScore(out, json);
        this.complaints = complaints;
    }

    /** Returns whether every line could be read. */
    public boolean run(LineReader lines, Limits limits) throws IOException {
        try (SuiteRun run = new SuiteRun(analysts, limits, score::add)) {
            EpdReader reader = new EpdReader(lines);
            try {
                boolean more = true;
                while (more && !isStopped()) {
                    more = submitNext(reader, lines, run);
                }
            } catch (IOException unreadable) { // the lines before it still count
                run.finish();
                throw unreadable;
            }
            run.finish();
            if (submitted == 0 && !isStopped()) {
                throw new IOException(lines.name() + ": no position could be read. A line of EPD looks like: "
                        + "7k/8/6K1/8/8/8/8/R7 w - - bm Ra8;");
            }
        } finally {
            if (submitted > 0 || stopped) { // whatever ended the run, what was printed gets its end
                score.printTotals();
            }
        }
        return skipped == 0;
    }

    private boolean submitNext(EpdReader reader, LineReader lines, SuiteRun run) throws IOException {
        try {
            Epd epd = reader.next();
            if (epd != null) {
                run.submit(Problem.of(epd, lines.lineNumber()));
                submitted++;
            }
            return epd != null;
        } catch (NotationException e) {
            complaints.accept(lines.location() + ": " + e.getMessage());
            skipped++;
            return true;
        } catch (CancellationException stoppedWhileWaiting) {
            return false;
        }
    }

    /** Any thread may call it. The attempts that are done still count. */
    public void stop() {
        stopped = true;
        analysts.forEach(Analyst::stop);
    }

    public boolean isStopped() {
        return stopped;
    }
}
