package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** At an expected cut node, if several of the first moves cut in a reduced search, one would at full depth too. */
final class MultiCut extends Technique {
    private static final int MOVES = 6;
    private static final int CUTS = 3;
    private static final int REDUCTION = 2;

    @Override
    public int probe(Node node) {
        return node.kind == Node.Kind.CUT && cuts(node) ? node.beta : Score.NONE;
    }

    boolean cuts(Node node) {
        if (node.depth <= REDUCTION || !node.mayGuess()) {
            return false;
        }
        int[] moves = node.moves();
        int cuts = 0;
        for (int i = 0; i < Math.min(MOVES, moves.length) && cuts < CUTS; i++) {
            if (node.test(moves[i], node.depth - 1 - REDUCTION, node.beta) >= node.beta) {
                cuts++;
            }
        }
        return fireIf(cuts == CUTS);
    }
}
