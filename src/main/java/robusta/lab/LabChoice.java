package robusta.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import robusta.lab.core.Order;
import robusta.lab.technique.Catalogue;

/** Which searches to run, as the user named them. A list that was not given is null. */
public record LabChoice(List<String> with, List<String> only, List<String> without, Order order) {
    public boolean isGiven() {
        return with != null || only != null || without != null || order != Order.HEURISTIC;
    }

    public boolean isCombination() {
        return with != null;
    }

    public List<Plan> plans() {
        return isCombination() ? List.of(combination()) : rows();
    }

    private Plan combination() {
        if (only != null || without != null) {
            throw new LabException("--with runs one search, so it does not go with --only or --without");
        }
        List<String> names = new ArrayList<>(known("--with", with));
        if (order != Order.HEURISTIC && !names.contains("ordering")) {
            names.add("ordering");
        }
        if (names.contains("minimax") && names.size() > 1) {
            throw new LabException(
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
            throw new LabException("--without leaves no row to run");
        }
        if (order != Order.HEURISTIC && !names.contains("ordering")) {
            throw new LabException("--order changes the row 'ordering', which is left out");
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
            throw new LabException(option + " needs a technique's name. --list names them");
        }
        for (String name : names) {
            if (!Catalogue.names().contains(name)) {
                throw new LabException(option + ": no technique is called '" + name + "'. --list names them");
            }
        }
        return names;
    }
}
