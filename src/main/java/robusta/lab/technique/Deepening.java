package robusta.lab.technique;

import java.util.Optional;
import robusta.lab.core.Node;
import robusta.lab.core.Search;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** Searches to depth 1, 2, 3 and so on. Each pass leaves move ordering for the next, which can repay its cost. */
class Deepening extends Technique {
    @Override
    public final Optional<Node> conduct(Search search, int depth) {
        Node root = search.searchRoot(1, -Score.INFINITE, Score.INFINITE);
        for (int next = 2; next <= depth; next++) {
            root = iterate(search, next, root.best);
        }
        return Optional.of(root);
    }

    Node iterate(Search search, int depth, int lastValue) {
        fire();
        return search.searchRoot(depth, -Score.INFINITE, Score.INFINITE);
    }
}
