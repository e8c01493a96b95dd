package robusta.chess;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** {@link Perft} on several threads, and with a hash table if asked. */
public final class ParallelPerft implements AutoCloseable {
    public static final int MAX_DEPTH = 64;
    public static final int MAX_THREADS = 1024;
    public static final int MAX_HASH_MEGABYTES = 16_000; // what one long[] can hold

    /** Two plies give hundreds of jobs, which keeps every thread busy to the end. */
    private static final int SPLIT_PLIES = 2;

    /** A shallower tree is counted sooner than it is shared out. */
    private static final int MIN_SPLIT_DEPTH = 4;

    private final PerftTable table;
    private final ExecutorService workers;

    /** With 0 megabytes there is no table, and every line is counted. */
    public ParallelPerft(int threads, int hashMegabytes) {
        table = hashMegabytes == 0 ? null : new PerftTable(hashMegabytes);
        workers = Executors.newFixedThreadPool(threads);
    }

    /** The number of lines of {@code depth} plies. */
    public long count(Position position, int depth) {
        return share(position, new int[0], depth).join();
    }

    /** Each legal move, with the number of lines of {@code depth} plies (one or more) that begin with it. */
    public Map<Integer, Long> divide(Position position, int depth) {
        Map<Integer, CompletableFuture<Long>> jobs = new LinkedHashMap<>();
        for (int move : MoveGenerator.legalMoves(position)) {
            jobs.put(move, share(position, new int[] {move}, depth - 1));
        }
        Map<Integer, Long> counts = new LinkedHashMap<>();
        jobs.forEach((move, job) -> counts.put(move, job.join()));
        return counts;
    }

    /** Queues the tree that follows {@code line}, whole or as one job for each move. */
    private CompletableFuture<Long> share(Position root, int[] line, int depth) {
        if (line.length == SPLIT_PLIES || depth < MIN_SPLIT_DEPTH) {
            return CompletableFuture.supplyAsync(() -> countAlone(after(root, line), depth), workers);
        }
        CompletableFuture<Long> sum = CompletableFuture.completedFuture(0L);
        for (int move : MoveGenerator.legalMoves(after(root, line))) {
            int[] longer = Arrays.copyOf(line, line.length + 1);
            longer[line.length] = move;
            sum = sum.thenCombine(share(root, longer, depth - 1), Long::sum);
        }
        return sum;
    }

    private static Position after(Position root, int[] line) {
        Position position = root.copy();
        for (int move : line) {
            position.make(move);
        }
        return position;
    }

    private long countAlone(Position position, int depth) {
        return table == null || depth == 0
                ? Perft.count(position, depth)
                : countHashed(position, depth, new int[depth * MoveGenerator.MAX_MOVES], 0);
    }

    private long countHashed(Position position, int depth, int[] moves, int start) {
        if (depth == 1) {
            return MoveGenerator.count(position);
        }
        long known = table.find(position.key(), depth);
        if (known != PerftTable.MISS) {
            return known;
        }
        int end = MoveGenerator.all(position, moves, start);
        long leaves = 0;
        for (int i = start; i < end; i++) {
            position.make(moves[i]);
            leaves += countHashed(position, depth - 1, moves, end);
            position.unmake();
        }
        table.store(position.key(), depth, leaves);
        return leaves;
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
