package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** With good ordering a late quiet move seldom cuts, so near the leaves it is not tried at all. */
final class MoveCount extends Technique {
    private static final int MAX_DEPTH = 3;
    private static final int ALWAYS_TRIED = 4;

    @Override
    public boolean skips(Node node, int move) {
        boolean late = node.depth <= MAX_DEPTH && node.index >= ALWAYS_TRIED + 2 * node.depth * node.depth;
        return fireIf(late && node.maySkipMoves() && node.isQuiet(move));
    }
}
