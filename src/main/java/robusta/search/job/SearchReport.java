package robusta.search.job;

import java.util.List;

/** The state of a search: its lines, best first, and the totals of all threads. No line means no legal move. */
public record SearchReport(List<Line> lines, long nodes, long tablebaseHits, long millis, int permilleFull) {
    public SearchReport {
        lines = List.copyOf(lines);
    }

    public long nodesPerSecond() {
        return (long) (nodes * 1000.0 / Math.max(1, millis));
    }
}
