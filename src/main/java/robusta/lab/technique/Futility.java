package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** One ply from the horizon, a quiet move gains little before the opponent stands pat. Far below alpha, skip it. */
final class Futility extends Technique {
    private static final int MARGIN = PAWN;

    @Override
    public boolean skips(Node node, int move) {
        return fireIf(node.depth == 1 && isFutile(node, move, MARGIN));
    }

    static boolean isFutile(Node node, int move, int margin) {
        return node.maySkipMoves() && node.evaluation() + margin <= node.alpha && node.isQuiet(move);
    }
}
