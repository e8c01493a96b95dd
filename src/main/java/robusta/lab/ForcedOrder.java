package robusta.lab;

import java.util.List;
import java.util.SplittableRandom;

/** The orderings of the theory. An oracle, whose nodes are not counted, finds each move's true value beforehand. */
final class ForcedOrder extends Technique {
    private final Order order;
    private final List<Technique> oracleAids;

    /** The aids only make the oracle faster, so they must be exact. */
    ForcedOrder(Order order, List<Technique> oracleAids) {
        this.order = order;
        this.oracleAids = oracleAids;
    }

    @Override
    int[] order(Node node, int[] moves) {
        if (order == Order.RANDOM) {
            SplittableRandom random = new SplittableRandom(node.search.game.key());
            return Moves.sorted(moves, move -> random.nextInt());
        }
        Search oracle = new Search(node.search.game, oracleAids);
        int sign = order == Order.BEST ? 1 : -1;
        return Moves.sorted(moves, move -> sign * oracle.valueOfMove(move, node.depth));
    }
}
