package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** Far behind near the leaves, only a capture could help. If quiescence finds none, the node fails low. */
final class Razoring extends Technique {
    private static final int MAX_DEPTH = 2;
    private static final int MARGIN_PER_PLY = 3 * PAWN / 2;

    @Override
    public int probe(Node node) {
        if (node.depth > MAX_DEPTH
                || !node.mayGuess()
                || node.evaluation() + node.depth * MARGIN_PER_PLY > node.alpha) {
            return Score.NONE;
        }
        return fireIf(node.testShallow(0, node.alpha + 1) <= node.alpha) ? node.alpha : Score.NONE;
    }
}
