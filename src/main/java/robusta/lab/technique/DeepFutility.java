package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** Futility further from the horizon, with a margin that grows with the depth. */
final class DeepFutility extends Technique {
    private static final int MIN_DEPTH = 3;
    private static final int MAX_DEPTH = 6;

    @Override
    public boolean skips(Node node, int move) {
        int margin = (node.depth + 1) * PAWN;
        return fireIf(node.depth >= MIN_DEPTH && node.depth <= MAX_DEPTH && Futility.isFutile(node, move, margin));
    }
}
