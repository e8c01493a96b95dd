package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** A check, or the only legal move, costs no depth: forcing lines are narrow, and often decide the game. */
final class Extensions extends Technique {
    private final int lastPly;

    Extensions(int rootDepth) {
        lastPly = 2 * rootDepth; // or a perpetual check would never end
    }

    @Override
    public boolean extendsMove(Node node, int move) {
        return fireIf(node.ply + node.depth < lastPly && (node.moves().length == 1 || node.givesCheck(move)));
    }
}
