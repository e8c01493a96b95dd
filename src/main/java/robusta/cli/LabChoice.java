package robusta.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;
import robusta.lab.Plan;
import robusta.lab.core.Order;
import robusta.lab.technique.Catalogue;

/** The options of {@code lab} that say which searches to run. */
final class LabChoice {
    @Option(names = "--with", split = ",", paramLabel = "NAME", description = "Combine these in one search.")
    List<String> with;

    @Option(names = "--only", split = ",", paramLabel = "NAME", description = "Run only these rows.")
    List<String> only;

    @Option(names = "--without", split = ",", paramLabel = "NAME", description = "Leave these rows out.")
    List<String> without;

    @Option(
            names = "--order",
            paramLabel = "ORDER",
            description = "How 'ordering' sorts moves: heuristic (default), best, random or worst.")
    Order order = Order.HEURISTIC;

    boolean isGiven() {
        return with != null || only != null || without != null || order != Order.HEURISTIC;
    }

    boolean isCombination() {
        return with != null;
    }

    List<Plan> plans() {
        return isCombination() ? List.of(combination()) : rows();
    }

    private Plan combination() {
        if (only != null || without != null) {
            throw new BadInputException("--with runs one search, so it does not go with --only or --without");
        }
        List<String> names = new ArrayList<>(known("--with", with));
        if (order != Order.HEURISTIC && !names.contains("ordering")) {
            names.add("ordering");
        }
        if (names.contains("minimax") && names.size() > 1) {
            throw new BadInputException(
                    "--with: minimax searches everything, so it combines with nothing. --only gives separate rows");
        }
        return new Plan(names, order);
    }

    private List<Plan> rows() {
        List<String> names = new ArrayList<>(only == null ? Catalogue.names() : known("--only", only));
        if (without != null) {
            names.removeAll(known("--without", without));
        }
        if (names.isEmpty()) {
            throw new BadInputException("--without leaves no row to run");
        }
        if (order != Order.HEURISTIC && !names.contains("ordering")) {
            throw new BadInputException("--order changes the row 'ordering', which is left out");
        }
        return names.stream()
                .map(name -> new Plan(List.of(name), name.equals("ordering") ? order : Order.HEURISTIC))
                .toList();
    }

    private static List<String> known(String option, List<String> typed) {
        List<String> names = typed.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        if (names.isEmpty()) {
            throw new BadInputException(option + " needs a technique's name. --list names them");
        }
        for (String name : names) {
            if (!Catalogue.names().contains(name)) {
                throw new BadInputException(option + ": no technique is called '" + name + "'. --list names them");
            }
        }
        return names;
    }
}
