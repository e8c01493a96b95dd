package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** Classic alpha-beta: a value outside the window is reported as the bound that it passed. The tree is the same. */
final class FailHard extends Technique {
    @Override
    public void conclude(Node node) {
        node.best = Math.max(node.firstAlpha, Math.min(node.beta, node.best));
    }
}
