package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/**
 * An expected cut node beside the main line that has not cut after its first moves will probably have to be searched
 * again as a PV node. It gives up at once and has no value, so that its parent does just that. Nothing is guessed.
 */
final class Uncertainty extends Technique {
    private static final int PATIENCE = 12;

    @Override
    public boolean takesOver(Node node) {
        if (!fireIf(node.index >= PATIENCE && node.kind == Node.Kind.CUT && node.parent.kind == Node.Kind.PV)) {
            return false;
        }
        node.best = Score.NONE;
        return true;
    }
}
