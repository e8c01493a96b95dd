package robusta.lab.view;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import robusta.lab.Row;

/** The lab's two questions, answered in words: which techniques save most, and which may change the result. */
final class LabFindings {
    private static final int NAMED_SAVERS = 3;

    private LabFindings() {}

    /** Each has a question and an answer. Savings and changes are left out if nothing was compared. */
    static List<Map<String, String>> of(List<Row> rows) {
        List<Row> exact = rows.stream().filter(row -> row.plan().isExact()).toList();
        List<Row> inexact = rows.stream().filter(row -> !row.plan().isExact()).toList();
        boolean hasBases = rows.stream().anyMatch(row -> row.base().isPresent());
        boolean compared = rows.stream().anyMatch(row -> row.agreement().isPresent());
        return List.of(
                        finding("Saves most, at no risk", hasBases ? savers(exact) : ""),
                        finding("Saves most, at some risk", hasBases ? savers(inexact) : ""),
                        finding("Changed the move here", compared ? names(rows, LabFindings::changedMove) : ""),
                        finding("Changed only the value", compared ? names(rows, LabFindings::changedOnlyValue) : ""),
                        finding(
                                compared ? "May change the result elsewhere" : "May change the result",
                                names(inexact, row -> !changedMove(row) && !changedOnlyValue(row))),
                        finding("Never changes the result", names(exact, row -> true)))
                .stream()
                .filter(finding -> !finding.get("answer").isEmpty())
                .toList();
    }

    private static Map<String, String> finding(String question, String answer) {
        return Map.of("question", question, "answer", answer);
    }

    private static String savers(List<Row> rows) {
        return orNone(rows.stream()
                .filter(row -> share(row) < 1)
                .sorted(Comparator.comparingDouble(LabFindings::share))
                .limit(NAMED_SAVERS)
                .map(row -> String.format(
                        Locale.ROOT,
                        "%s saves %.1f%% of the nodes of %s",
                        row.plan().name(),
                        100 * (1 - share(row)),
                        row.base().orElseThrow().plan().name()))
                .collect(Collectors.joining("; ")));
    }

    private static double share(Row row) {
        return row.shareOfBase().orElse(1.0);
    }

    private static String names(List<Row> rows, Predicate<Row> test) {
        return orNone(rows.stream().filter(test).map(row -> row.plan().name()).collect(Collectors.joining(", ")));
    }

    private static String orNone(String list) {
        return list.isEmpty() ? "None of these" : list;
    }

    private static boolean changedMove(Row row) {
        return row.agreement().filter(agreement -> agreement.move() < 1).isPresent();
    }

    private static boolean changedOnlyValue(Row row) {
        return !changedMove(row)
                && row.agreement().filter(agreement -> agreement.value() < 1).isPresent();
    }
}
