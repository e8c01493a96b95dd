package robusta.analysis.review;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One row of a summary: a player's moves of some kind, and their marks. */
final class Tally {
    static final List<String> HEADINGS = List.of("games", "accuracy", "moves", "?!", "?", "??", "per 100");

    private final DoubleSummaryStatistics accuracies = new DoubleSummaryStatistics();
    private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);

    void addMove(Verdict verdict) {
        verdicts.merge(verdict, 1L, Long::sum);
    }

    void addGame(double accuracy) {
        accuracies.accept(accuracy);
    }

    Tally addAll(Tally other) {
        accuracies.combine(other.accuracies);
        other.verdicts.forEach((verdict, count) -> verdicts.merge(verdict, count, Long::sum));
        return this;
    }

    long games() {
        return accuracies.getCount();
    }

    double accuracy() {
        return accuracies.getAverage();
    }

    long moves() {
        return verdicts.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Mistakes and blunders in a hundred moves. */
    double errorRate() {
        return 100.0 * (count(Verdict.MISTAKE) + count(Verdict.BLUNDER)) / moves();
    }

    private long count(Verdict verdict) {
        return verdicts.getOrDefault(verdict, 0L);
    }

    /** One for each heading. The first two are empty in a row that does not hold whole games. */
    List<String> cells() {
        List<String> cells = new ArrayList<>();
        cells.add(games() == 0 ? "" : Long.toString(games()));
        cells.add(games() == 0 ? "" : String.format(Locale.ROOT, "%.1f%%", accuracy()));
        cells.add(Long.toString(moves()));
        Verdict.FAULTS.forEach(verdict -> cells.add(Long.toString(count(verdict))));
        cells.add(String.format(Locale.ROOT, "%.1f", errorRate()));
        return cells;
    }
}
