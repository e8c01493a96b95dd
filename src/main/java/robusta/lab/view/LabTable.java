package robusta.lab.view;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import robusta.chess.Move;
import robusta.lab.Lab;
import robusta.lab.Plan;
import robusta.lab.Result;
import robusta.lab.Row;
import robusta.notation.San;
import robusta.score.Score;

/** Writes rows for a person. The terminal and the page show the same cells. */
final class LabTable {
    static final List<String> HEADINGS = List.of(
            "technique", "nodes", "of base", "EBF", "ms", "value", "move", "same value", "same move", "exact", "base");

    private static final String ABSENT = "-";

    private final Lab lab;
    private final String layout;

    LabTable(Lab lab, List<Plan> plans) {
        int width = Stream.concat(Stream.of(HEADINGS.get(0)), plans.stream().map(Plan::name))
                .mapToInt(String::length)
                .max()
                .orElseThrow();
        this.lab = lab;
        this.layout = "%-" + width + "s %13s %7s %5s %8s %6s %-6s %10s %9s %-5s %s";
    }

    String heading() {
        return layout.formatted(HEADINGS.toArray());
    }

    String line(Row row) {
        return layout.formatted(cells(lab, row).toArray());
    }

    /** A sentence for each parallel row, on what its threads gained and cost. */
    static List<String> speedUps(Lab lab, List<Row> rows) {
        return rows.stream()
                .filter(row -> row.speedUp().isPresent())
                .map(row -> String.format(
                        Locale.ROOT,
                        "%s with --threads %d: speed-up %.2f, nodes %+.1f%%",
                        row.plan().name(),
                        lab.threads(),
                        row.speedUp().orElseThrow(),
                        100 * (row.shareOfBase().orElseThrow() - 1)))
                .toList();
    }

    static List<String> cells(Lab lab, Row row) {
        boolean single = lab.positions().size() == 1;
        Result first = row.results().get(0);
        boolean hasMove = single && first.move() != Move.NONE;
        return List.of(
                row.plan().name(),
                count((double) row.nodes()),
                row.shareOfBase().map(LabTable::percent).orElse(ABSENT),
                String.format(Locale.ROOT, "%.1f", row.branchingFactor()),
                String.format(Locale.ROOT, "%,.1f", row.millis()),
                single ? value(first.value()) : ABSENT,
                hasMove ? San.format(lab.positions().get(0), first.move()) : ABSENT,
                row.agreement().map(agreement -> percent(agreement.value())).orElse(ABSENT),
                row.agreement().map(agreement -> percent(agreement.move())).orElse(ABSENT),
                row.plan().isExact() ? "yes" : "no",
                row.base().map(base -> base.plan().name()).orElse(ABSENT));
    }

    static String count(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    private static String value(int value) {
        return Score.isMate(value) ? "#" + Score.movesToMate(value) : Integer.toString(value);
    }
}
