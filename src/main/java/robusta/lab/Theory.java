package robusta.lab;

import java.util.List;
import java.util.stream.IntStream;
import robusta.lab.core.Game;
import robusta.lab.core.Node;
import robusta.lab.core.Order;
import robusta.lab.core.Search;
import robusta.lab.core.SyntheticTree;
import robusta.lab.core.Technique;
import robusta.lab.technique.ForcedOrder;
import robusta.score.Score;

/**
 * The leaves that alpha-beta visits in a uniform tree, by the order of its moves, beside the theory's figures.
 *
 * @param random the mean of several trees
 */
public record Theory(int branching, int depth, long best, double random, long worst) {
    /** The worst order searches nearly every leaf, and its oracle some of them again. */
    public static final long MAX_LEAVES = 20_000_000;

    private static final int RANDOM_TREES = 20;

    private static final class LeafCounter extends Technique {
        @Override
        public int atHorizon(Node node) {
            fire();
            return Score.NONE;
        }
    }

    public static Theory measure(int branching, int depth) {
        double random = IntStream.rangeClosed(1, RANDOM_TREES)
                .mapToLong(seed -> leaves(branching, depth, Order.RANDOM, seed))
                .average()
                .orElseThrow();
        long best = leaves(branching, depth, Order.BEST, 1);
        return new Theory(branching, depth, best, random, leaves(branching, depth, Order.WORST, 1));
    }

    static long leaves(int branching, int depth, Order order, long seed) {
        LeafCounter counter = new LeafCounter();
        Game tree = new SyntheticTree(branching, Score.MAX_EVALUATION, seed);
        new Search(tree, List.of(new ForcedOrder(order, List.of()), counter)).run(depth);
        return counter.firings();
    }

    /** Knuth and Moore's minimal tree: no proof of the root's value has fewer leaves. */
    public static double minimalLeaves(double branching, int depth) {
        return Math.pow(branching, Math.ceil(depth / 2.0)) + Math.pow(branching, Math.floor(depth / 2.0)) - 1;
    }

    /** The rule of thumb for moves in random order. */
    public static double randomLeaves(double branching, int depth) {
        return Math.pow(branching, 0.75 * depth);
    }

    public static double allLeaves(double branching, int depth) {
        return Math.pow(branching, depth);
    }
}
