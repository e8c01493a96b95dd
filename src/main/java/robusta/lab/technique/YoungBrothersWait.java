package robusta.lab.technique;

import java.util.concurrent.ForkJoinTask;
import java.util.stream.IntStream;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/**
 * The eldest child is searched alone: it cuts, or it sets a bound. Its brothers then become tasks for idle threads to
 * steal. After a cut, those that have not begun are dropped, and those that have run to their end.
 */
final class YoungBrothersWait extends Technique {
    /** A smaller subtree costs less to search than to hand over. */
    private static final int MIN_DEPTH = 3;

    @Override
    public boolean takesOver(Node node) {
        if (!fireIf(node.index > 0 && node.depth >= MIN_DEPTH)) {
            return false;
        }
        ForkJoinTask.invokeAll(IntStream.range(node.index, node.moves().length)
                .mapToObj(index -> ForkJoinTask.adapt(() -> node.search.searchMoveInParallel(node, index)))
                .toList());
        return true;
    }
}
