package robusta.lab;

import java.util.List;
import java.util.Optional;

/**
 * A plan's results, one for each position.
 *
 * @param base the same for the search that the technique was added to
 * @param agreement absent if the full search was not asked for
 */
public record Row(Plan plan, int depth, List<Result> results, Optional<Row> base, Optional<Agreement> agreement) {
    /** The shares of positions with the full search's value, and with a move that it finds as good as its own. */
    public record Agreement(double value, double move) {}

    public long nodes() {
        return results.stream().mapToLong(Result::nodes).sum();
    }

    public long firings() {
        return results.stream().mapToLong(Result::firings).sum();
    }

    public long value() {
        return results.stream().mapToLong(Result::value).sum();
    }

    public double millis() {
        return Math.max(1, results.stream().mapToLong(Result::nanos).sum()) / 1e6;
    }

    public double meanNodes() {
        return (double) nodes() / results.size();
    }

    /** The width of a uniform tree with as many leaves as this search has nodes. */
    public double branchingFactor() {
        return Math.pow(meanNodes(), 1.0 / depth);
    }

    public Optional<Double> shareOfBase() {
        return base.map(row -> (double) nodes() / row.nodes());
    }

    public Optional<Double> speedUp() {
        return base.filter(row -> plan.isParallel()).map(row -> row.millis() / millis());
    }
}
