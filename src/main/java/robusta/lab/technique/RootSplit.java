package robusta.lab.technique;

import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** Each thread takes the next root move. The first ones start with no bound from each other, which costs nodes. */
final class RootSplit extends Technique {
    private final int threads;

    RootSplit(int threads) {
        this.threads = threads;
    }

    @Override
    public boolean takesOver(Node node) {
        if (!fireIf(node.ply == 0)) {
            return false;
        }
        int count = node.moves().length;
        AtomicInteger next = new AtomicInteger(node.index);
        Runnable work = () -> {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                node.search.searchMoveInParallel(node, index);
            }
        };
        ForkJoinTask.invokeAll(
                Stream.generate(() -> ForkJoinTask.adapt(work)).limit(threads).toList());
        return true;
    }
}
