package robusta.lab.view;

import java.util.List;
import java.util.stream.Stream;
import robusta.lab.Theory;

/** Writes the measurements of synthetic trees. */
final class TheoryTable {
    static final List<String> HEADINGS = List.of("depth", "best", "minimal tree", "random", "b^(3d/4)", "worst", "b^d");

    private static final String LAYOUT = "%-5s %12s %12s %12s %12s %12s %12s";

    private TheoryTable() {}

    static String heading() {
        return LAYOUT.formatted(HEADINGS.toArray());
    }

    static String line(Theory theory) {
        return LAYOUT.formatted(cells(theory).toArray());
    }

    static List<String> cells(Theory theory) {
        int branching = theory.branching();
        int depth = theory.depth();
        return Stream.<Number>of(
                        depth,
                        theory.best(),
                        Theory.minimalLeaves(branching, depth),
                        theory.random(),
                        Theory.randomLeaves(branching, depth),
                        theory.worst(),
                        Theory.allLeaves(branching, depth))
                .map(number -> LabTable.count(number.doubleValue()))
                .toList();
    }
}
