package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/**
 * Null move and multi-cut at expected all nodes too, after Winands et al. A wrong cut there makes the cut node above
 * fail low, and so a bad move look good. Three safeguards keep that guess off the main line.
 */
final class EnhancedForward extends Technique {
    private final NullMove nullMove = new NullMove();
    private final MultiCut multiCut = new MultiCut();

    /** First, a cut claims beta and no more. */
    @Override
    public int probe(Node node) {
        boolean cuts = node.kind == Node.Kind.ALL && (nullMove.cuts(node, NullMove.REDUCTION) || multiCut.cuts(node));
        return fireIf(cuts) ? node.beta : Score.NONE;
    }

    /** Second, a PV node searches every surprise again, even one that reaches beta. */
    @Override
    public int scout(Node node, int move, int depth) {
        if (node.kind != Node.Kind.PV || node.searched == 0) {
            return Score.NONE;
        }
        int score = node.test(move, depth, node.alpha + 1);
        return score <= node.alpha ? score : node.searchFully(move, depth);
    }

    /** Third, a cut node that fails low by exactly such a claim stays out of the tables. */
    @Override
    public void conclude(Node node) {
        node.doubtful |= node.kind == Node.Kind.CUT && node.best == node.firstAlpha;
    }
}
