package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** Principal variation search: a null window proves a later move worse. Only a surprise gets the full window. */
final class Pvs extends Technique {
    @Override
    public int scout(Node node, int move, int depth) {
        if (node.kind != Node.Kind.PV || node.searched == 0) {
            return Score.NONE;
        }
        int score = node.test(move, depth, node.alpha + 1);
        return fireIf(score != Score.NONE && (score <= node.alpha || score >= node.beta)) ? score : Score.NONE;
    }
}
