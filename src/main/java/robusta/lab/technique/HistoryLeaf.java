package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** Near the leaves, skips the quiet moves that have failed more than they have cut in the rest of the tree. */
final class HistoryLeaf extends Technique {
    private static final int MAX_DEPTH = 2;

    private final History history = new History();

    @Override
    public boolean skips(Node node, int move) {
        return fireIf(
                node.depth <= MAX_DEPTH && history.of(node, move) < 0 && node.maySkipMoves() && node.isQuiet(move));
    }

    @Override
    public void learn(Node node) {
        history.learn(node);
    }
}
