package robusta.lab.technique;

import java.util.List;
import java.util.SplittableRandom;
import robusta.lab.core.Moves;
import robusta.lab.core.Node;
import robusta.lab.core.Order;
import robusta.lab.core.Search;
import robusta.lab.core.Technique;

/** The orderings of the theory. An oracle, whose nodes are not counted, finds each move's true value beforehand. */
public final class ForcedOrder extends Technique {
    private final Order order;
    private final List<Technique> oracleAids;

    /** The aids only make the oracle faster, so they must be exact. */
    public ForcedOrder(Order order, List<Technique> oracleAids) {
        this.order = order;
        this.oracleAids = oracleAids;
    }

    @Override
    public int[] order(Node node, int[] moves) {
        if (order == Order.RANDOM) {
            SplittableRandom random = new SplittableRandom(node.search.game.key());
            return Moves.sorted(moves, move -> random.nextInt());
        }
        Search oracle = new Search(node.search.game, oracleAids);
        int sign = order == Order.BEST ? 1 : -1;
        return Moves.sorted(moves, move -> sign * oracle.valueOfMove(move, node.depth));
    }
}
