package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** At best we mate with this move, and at worst we are mated by the reply. A window beyond either needs no search. */
final class MateDistance extends Technique {
    @Override
    public int settle(Node node) {
        int most = Score.mateIn(node.ply + 1);
        int least = Score.matedIn(node.ply + 2);
        if (fireIf(most <= node.alpha)) {
            return most;
        }
        if (fireIf(least >= node.beta)) {
            return least;
        }
        node.beta = Math.min(node.beta, most);
        return Score.NONE;
    }
}
