package robusta.lab.technique;

import java.util.List;
import java.util.function.Function;
import robusta.lab.core.Order;
import robusta.lab.core.Technique;

/** Every technique by name, with what it needs. A search consults its techniques in this order. */
public final class Catalogue {
    /** What a technique may want to know of the search that it is made for. */
    public record Settings(int depth, int threads, Order order) {
        private static final int MAX_TABLE_BITS = 20;

        /** Grows with the depth, so that a small search is not timed clearing a large table. */
        int tableSize() {
            return 1 << Math.min(MAX_TABLE_BITS, 8 + 2 * depth);
        }
    }

    public record Entry(
            String name, boolean exact, List<String> needs, Function<Settings, Technique> maker, String idea) {}

    /** Fail-soft alpha-beta is the search itself, so it changes nothing. */
    private static final class FailSoft extends Technique {}

    private static final List<String> NOTHING = List.of();
    private static final List<String> ORDERING = List.of("ordering");

    /** Selective search needs null windows to tell the kinds of node apart, and quiet leaves to measure margins at. */
    private static final List<String> SELECTIVE = List.of("pvs", "quiescence");

    public static final List<Entry> ENTRIES = List.of(
            exact("minimax", NOTHING, settings -> new Minimax(), "every line to a fixed depth: the reference"),
            exact("alphabeta", NOTHING, settings -> new FailHard(), "stop at a refutation, and return the bound"),
            exact(
                    "failsoft",
                    NOTHING,
                    settings -> new FailSoft(),
                    "stop at a refutation, and return the best value seen"),
            exact("ordering", NOTHING, Catalogue::ordering, "hash move, captures by victim, killers, history"),
            exact("deepening", ORDERING, settings -> new Deepening(), "deepen a ply at a time"),
            exact(
                    "aspiration",
                    List.of("deepening"),
                    settings -> new Aspiration(),
                    "start from a narrow window, and widen it on failure"),
            exact("pvs", List.of("deepening"), settings -> new Pvs(), "null windows after the first move"),
            exact(
                    "hash",
                    NOTHING,
                    settings -> new HashTable(settings.tableSize()),
                    "reuse the value of a transposition of equal depth"),
            exact("mate-distance", NOTHING, settings -> new MateDistance(), "no line can beat a shorter mate"),
            exact(
                    "split",
                    ORDERING,
                    settings -> new RootSplit(settings.threads()),
                    "share the root moves between threads"),
            exact(
                    "ybwc",
                    ORDERING,
                    settings -> new YoungBrothersWait(),
                    "the eldest child first, then its siblings in parallel"),
            inexact("quiescence", ORDERING, settings -> new Quiescence(), "at the horizon, stand pat or capture"),
            inexact("delta", List.of("quiescence"), settings -> new Delta(), "skip captures that cannot reach alpha"),
            inexact(
                    "strategic-quiescence",
                    List.of("quiescence"),
                    settings -> new StrategicQuiescence(),
                    "quiescence also tries promising quiet moves"),
            inexact(
                    "extensions",
                    SELECTIVE,
                    settings -> new Extensions(settings.depth()),
                    "search checks and forced moves deeper"),
            inexact(
                    "null-move",
                    SELECTIVE,
                    settings -> new NullMove(),
                    "pass, and cut if a reduced search still reaches beta"),
            inexact(
                    "multi-cut",
                    SELECTIVE,
                    settings -> new MultiCut(),
                    "cut if several moves fail high in a reduced search"),
            inexact(
                    "enhanced-forward",
                    List.of("null-move", "multi-cut"),
                    settings -> new EnhancedForward(),
                    "null move and multi-cut at expected all nodes too"),
            inexact("probcut", SELECTIVE, settings -> new ProbCut(), "a shallow search predicts the deep one"),
            inexact(
                    "reverse-futility",
                    SELECTIVE,
                    settings -> new ReverseFutility(),
                    "near the leaves, cut on a large lead"),
            inexact("razoring", SELECTIVE, settings -> new Razoring(), "drop to quiescence on a large deficit"),
            inexact(
                    "futility",
                    SELECTIVE,
                    settings -> new Futility(),
                    "at depth 1, skip quiet moves that cannot reach alpha"),
            inexact(
                    "extended-futility",
                    List.of("futility"),
                    settings -> new ExtendedFutility(),
                    "futility at depth 2"),
            inexact(
                    "deep-futility",
                    List.of("extended-futility"),
                    settings -> new DeepFutility(),
                    "futility at depths 3 to 6, with a growing margin"),
            inexact("move-count", SELECTIVE, settings -> new MoveCount(), "skip late quiet moves"),
            inexact(
                    "history-leaf",
                    SELECTIVE,
                    settings -> new HistoryLeaf(),
                    "near the leaves, skip moves with bad history"),
            inexact("see", SELECTIVE, settings -> new SeePruning(), "skip moves that lose material"),
            inexact("ael", SELECTIVE, settings -> new Ael(), "adaptive null move, extended futility, limited razoring"),
            inexact("type-b", SELECTIVE, settings -> new TypeB(), "search only the few most plausible moves"),
            inexact(
                    "sibling-prediction",
                    SELECTIVE,
                    settings -> new SiblingPrediction(),
                    "one hopeless quiet move condemns its siblings"),
            exact(
                    "uncertainty",
                    List.of("pvs"),
                    settings -> new Uncertainty(),
                    "give up a slow cut node, and search it as a PV node"),
            inexact("parity", SELECTIVE, settings -> new Parity(), "prune harder on the root side's plies"),
            inexact("lmr", SELECTIVE, settings -> new LateMoveReductions(), "search late moves less deep"));

    private Catalogue() {}

    public static List<String> names() {
        return ENTRIES.stream().map(Entry::name).toList();
    }

    /** A line for each technique, which starts with its name. */
    public static List<String> describe() {
        return ENTRIES.stream()
                .map(entry ->
                        "%-21s %-8s %s".formatted(entry.name(), entry.exact() ? "exact" : "inexact", entry.idea()))
                .toList();
    }

    public static Entry named(String name) {
        return ENTRIES.stream()
                .filter(entry -> entry.name().equals(name))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("no technique is called " + name));
    }

    private static Technique ordering(Settings settings) {
        Ordering heuristic = new Ordering(settings.tableSize());
        return settings.order() == Order.HEURISTIC ? heuristic : new ForcedOrder(settings.order(), List.of(heuristic));
    }

    private static Entry exact(String name, List<String> needs, Function<Settings, Technique> maker, String idea) {
        return new Entry(name, true, needs, maker, idea);
    }

    private static Entry inexact(String name, List<String> needs, Function<Settings, Technique> maker, String idea) {
        return new Entry(name, false, needs, maker, idea);
    }
}
