package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** Futility two plies from the horizon. A quiet move now has time to carry out a threat, so the margin is wider. */
final class ExtendedFutility extends Technique {
    private static final int MARGIN = 3 * PAWN;

    @Override
    public boolean skips(Node node, int move) {
        return fireIf(node.depth == 2 && Futility.isFutile(node, move, MARGIN));
    }
}
