package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** A late quiet move is searched less deep. If it beats alpha all the same, it gets its full depth back. */
final class LateMoveReductions extends Technique {
    private static final int MIN_DEPTH = 3;
    private static final int LATE = 3;
    private static final int VERY_LATE = 12;

    @Override
    public int scout(Node node, int move, int depth) {
        if (node.depth < MIN_DEPTH || node.index < LATE || node.position().inCheck() || !node.isQuiet(move)) {
            return Score.NONE;
        }
        int reduction = node.index >= VERY_LATE && node.depth > MIN_DEPTH ? 2 : 1;
        int score = node.test(move, depth - reduction, node.alpha + 1);
        return fireIf(score <= node.alpha) ? score : Score.NONE;
    }
}
