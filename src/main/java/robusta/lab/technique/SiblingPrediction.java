package robusta.lab.technique;

import robusta.chess.Move;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** Quiet siblings at the horizon have similar values. Once one falls far short of alpha, so will the others. */
final class SiblingPrediction extends Technique {
    private static final int LARGEST_DIFFERENCE = PAWN;

    @Override
    public boolean skips(Node node, int move) {
        if (node.depth != 1 || !node.maySkipMoves()) {
            return false;
        }
        for (int i = 0; i < node.searched; i++) {
            // A move that has hung something says nothing of its siblings.
            boolean typical = !Move.isNoisy(node.tried[i]) && node.scores[i] > node.evaluation() - PAWN / 2;
            if (typical && node.scores[i] + LARGEST_DIFFERENCE <= node.alpha) {
                return fireIf(node.isQuiet(move));
            }
        }
        return false;
    }
}
