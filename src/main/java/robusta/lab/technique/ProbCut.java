package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** A shallow value predicts the deep one. If it lies a margin outside the window, the deep search is spared. */
final class ProbCut extends Technique {
    private static final int REDUCTION = 2;
    private static final int MARGIN = PAWN;

    @Override
    public int probe(Node node) {
        if (node.depth <= REDUCTION || !node.mayGuess()) {
            return Score.NONE;
        }
        int high = node.beta + MARGIN;
        if (fireIf(node.testShallow(node.depth - REDUCTION, high) >= high)) {
            return node.beta;
        }
        int low = node.alpha - MARGIN;
        return fireIf(node.testShallow(node.depth - REDUCTION, low) < low) ? node.alpha : Score.NONE;
    }
}
