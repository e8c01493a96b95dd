package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** A large lead is rarely lost in a few plies, so searching would only confirm it. */
final class ReverseFutility extends Technique {
    private static final int MAX_DEPTH = 3;
    private static final int MARGIN_PER_PLY = PAWN;

    @Override
    public int settle(Node node) {
        if (node.depth > MAX_DEPTH || !node.mayGuess()) {
            return Score.NONE;
        }
        int assured = node.evaluation() - node.depth * MARGIN_PER_PLY;
        return fireIf(assured >= node.beta) ? assured : Score.NONE;
    }
}
