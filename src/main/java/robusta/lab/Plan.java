package robusta.lab;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import robusta.lab.core.Order;
import robusta.lab.technique.Catalogue;

/** One search to run: fail-soft alpha-beta, the named techniques, and whatever they need. */
public record Plan(List<String> names, Order order) {
    private static final List<String> PLAIN = List.of("minimax", "alphabeta", "failsoft");

    public static Plan of(String... names) {
        return new Plan(List.of(names), Order.HEURISTIC);
    }

    public String name() {
        return String.join("+", names);
    }

    /** Whether the search must return minimax's value. */
    public boolean isExact() {
        return entries().stream().allMatch(Catalogue.Entry::exact);
    }

    boolean isParallel() {
        return uses("split") || uses("ybwc");
    }

    boolean uses(String name) {
        return entries().contains(Catalogue.named(name));
    }

    /** What a single technique is added to, and so what its cost is compared with. */
    public Optional<Plan> base() {
        if (names.size() > 1 || PLAIN.contains(name())) {
            return Optional.empty();
        }
        List<String> needs = Catalogue.named(name()).needs();
        return Optional.of(new Plan(needs.isEmpty() ? List.of("failsoft") : needs, order));
    }

    /**
     * The quickest search that prunes nothing by guess. What builds on quiescence is held to a full search with
     * quiescence, or the horizon would hide the pruning's own errors.
     */
    Plan fullSearch() {
        return uses("quiescence") && !name().equals("quiescence") ? of("pvs", "hash", "quiescence") : of("pvs", "hash");
    }

    /** The techniques with all that they need, in the catalogue's order. */
    List<Catalogue.Entry> entries() {
        Set<String> all = new HashSet<>();
        names.forEach(name -> addWithNeeds(name, all));
        if (all.contains("failsoft")) {
            all.remove("alphabeta");
        }
        return Catalogue.ENTRIES.stream()
                .filter(entry -> all.contains(entry.name()))
                .toList();
    }

    private static void addWithNeeds(String name, Set<String> all) {
        all.add(name);
        Catalogue.named(name).needs().forEach(need -> addWithNeeds(need, all));
    }
}
