package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Search;
import robusta.score.Score;

/** Expects each pass to end near the last one's value. A narrow window cuts more, and is widened if it fails. */
final class Aspiration extends Deepening {
    private static final int FIRST_MARGIN = PAWN / 2;
    private static final int GROWTH = 4;

    @Override
    Node iterate(Search search, int depth, int lastValue) {
        int alpha = lastValue - FIRST_MARGIN;
        int beta = lastValue + FIRST_MARGIN;
        for (int margin = GROWTH * FIRST_MARGIN; ; margin *= GROWTH) {
            fire();
            Node root = search.searchRoot(depth, Math.max(alpha, -Score.INFINITE), Math.min(beta, Score.INFINITE));
            if (root.best <= alpha) {
                alpha = root.best - margin;
            } else if (root.best >= beta) {
                beta = root.best + margin;
            } else {
                return root;
            }
        }
    }
}
