package robusta.lab;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import robusta.chess.Position;
import robusta.lab.core.ChessGame;
import robusta.lab.core.Node;
import robusta.lab.core.Order;
import robusta.lab.core.Search;
import robusta.lab.core.Technique;
import robusta.lab.technique.Catalogue;
import robusta.nnue.Evaluator;

/** Runs plans on a set of positions, and compares them. It keeps each result, since many rows share their base. */
public final class Lab implements AutoCloseable {
    public static final int MAX_DEPTH = 30;

    private static final int WARM_UP_DEPTH = 3;
    private static final long WARM_UP_NANOS = 1_500_000_000L;

    private record Job(Plan plan, int depth) {}

    private final List<Position> positions;
    private final ChessGame.Pool games;
    private final ForkJoinPool workers;
    private final Map<Job, List<Result>> finished = new HashMap<>();

    public Lab(List<Position> positions, Supplier<Evaluator> evaluators, int threads) {
        this.positions = positions;
        this.games = new ChessGame.Pool(evaluators);
        this.workers = new ForkJoinPool(threads);
    }

    /** Lets the JIT compile the plans, or the first row's time would be mostly compilation. */
    public void warmUp(List<Plan> plans, int depth) {
        long start = System.nanoTime();
        for (int i = 0; depth > WARM_UP_DEPTH && System.nanoTime() - start < WARM_UP_NANOS; i++) {
            Plan plan = plans.get(i % plans.size());
            search(plan, positions.get(0), WARM_UP_DEPTH);
        }
    }

    /** The plan's own figures. */
    public Row measure(Plan plan, int depth) {
        return new Row(plan, depth, results(plan, depth), Optional.empty(), Optional.empty());
    }

    /** As {@link #measure}, with the agreement with the full search, and if asked the figures of the plan's base. */
    public Row compare(Plan plan, int depth, boolean withBase) {
        if (withBase && plan.isParallel()) {
            // A speed-up is fair only if both times are of compiled code: rehearse, then time the base afresh too.
            positions.forEach(position -> search(plan, position, depth));
            plan.base().ifPresent(base -> finished.remove(new Job(base, depth)));
        }
        List<Result> results = results(plan, depth);
        List<Result> full = results(plan.fullSearch(), depth);
        double values = 0;
        double moves = 0;
        for (int i = 0; i < positions.size(); i++) {
            Result found = results.get(i);
            Result right = full.get(i);
            values += found.value() == right.value() ? 1 : 0;
            boolean asGood = found.move() == right.move()
                    || valueOfMove(plan.fullSearch(), positions.get(i), found.move(), depth) == right.value();
            moves += asGood ? 1 : 0;
        }
        Optional<Row> base = plan.base()
                .or(() -> minimaxIfRun(plan, depth))
                .filter(any -> withBase)
                .map(basePlan -> measure(basePlan, depth));
        Row.Agreement agreement = new Row.Agreement(values / positions.size(), moves / positions.size());
        return new Row(plan, depth, results, base, Optional.of(agreement));
    }

    /** Plain alpha-beta is compared with minimax, which is too slow to be run for that alone. */
    private Optional<Plan> minimaxIfRun(Plan plan, int depth) {
        Plan minimax = Plan.of("minimax");
        boolean comparable = !plan.uses("minimax") && finished.containsKey(new Job(minimax, depth));
        return comparable ? Optional.of(minimax) : Optional.empty();
    }

    public List<Position> positions() {
        return positions;
    }

    public int threads() {
        return workers.getParallelism();
    }

    /** Searches inside the pool, to which the parallel techniques' tasks then go. */
    Result search(Plan plan, Position position, int depth) {
        return CompletableFuture.supplyAsync(() -> searchOnThisThread(plan, position, depth), workers)
                .join();
    }

    private List<Result> results(Plan plan, int depth) {
        // Only a plan with ordering can feel the order, so the others share one result.
        Plan same = plan.uses("ordering") ? plan : new Plan(plan.names(), Order.HEURISTIC);
        return finished.computeIfAbsent(
                new Job(same, depth),
                job -> positions.stream()
                        .map(position -> search(plan, position, depth))
                        .toList());
    }

    private Result searchOnThisThread(Plan plan, Position position, int depth) {
        List<Catalogue.Entry> entries = plan.entries();
        List<Technique> techniques = techniques(plan, depth);
        try (ChessGame game = games.borrow(position)) {
            Search search = new Search(game, techniques);
            long start = System.nanoTime();
            Node root = search.run(depth);
            long nanos = System.nanoTime() - start;
            long firings = IntStream.range(0, entries.size())
                    .filter(i -> plan.names().contains(entries.get(i).name()))
                    .mapToLong(i -> techniques.get(i).firings())
                    .sum();
            return new Result(root.best, root.bestMove, search.nodes(), firings, nanos);
        }
    }

    private int valueOfMove(Plan plan, Position position, int move, int depth) {
        try (ChessGame game = games.borrow(position)) {
            return new Search(game, techniques(plan, depth)).valueOfMove(move, depth);
        }
    }

    private List<Technique> techniques(Plan plan, int depth) {
        Catalogue.Settings settings = new Catalogue.Settings(depth, threads(), plan.order());
        return plan.entries().stream()
                .map(entry -> entry.maker().apply(settings))
                .toList();
    }

    @Override
    public void close() {
        workers.shutdown();
    }
}
