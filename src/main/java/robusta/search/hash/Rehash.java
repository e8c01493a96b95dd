package robusta.search.hash;

import java.nio.LongBuffer;

/**
 * Pours the clusters of a saved table, in order, into an empty table of another size. An entry does not hold the bits
 * of its key that choose a cluster, but its old cluster bounds them. So it goes to every cluster within those bounds,
 * and where entries crowd, the deepest and newest stay.
 */
final class Rehash {
    // The file's layout, which is also the table's.
    static final int CLUSTER_WORDS = 4;
    private static final int CHECK_BITS = 21;
    private static final long CHECK_MASK = (1L << CHECK_BITS) - 1;

    /** An entry that is one search older counts as so much shallower. */
    private static final int DEPTH_PER_AGE = 4;

    private final TranspositionTable table;
    private final long[] words;
    private final long oldClusters;
    private final long newClusters;
    private long nextCluster;

    Rehash(TranspositionTable table, int oldClusters) {
        this.table = table;
        this.words = table.words();
        this.oldClusters = oldClusters;
        this.newClusters = clusters(table);
    }

    static int clusters(TranspositionTable table) {
        return table.wordCount() / CLUSTER_WORDS;
    }

    void addNext(LongBuffer clusters) {
        long lowestKey = lowestKeyOf(nextCluster);
        while (clusters.hasRemaining()) {
            long nextLowestKey = lowestKeyOf(++nextCluster);
            int first = startOfClusterFor(lowestKey);
            int last = startOfClusterFor(nextLowestKey - 1);
            long checks = clusters.get();
            for (int way = 1; way < CLUSTER_WORDS; way++) {
                long entry = clusters.get();
                for (int cluster = first; cluster <= last && entry != HashEntry.MISS; cluster += CLUSTER_WORDS) {
                    offer(cluster, keyBits(checks, way, entry), entry);
                }
            }
            lowestKey = nextLowestKey;
        }
    }

    /** A key here is the upper half of a position's key, which alone chooses the cluster. */
    private long lowestKeyOf(long oldCluster) {
        return ((oldCluster << 32) + oldClusters - 1) / oldClusters;
    }

    private int startOfClusterFor(long key) {
        return table.firstWord() + (int) ((key * newClusters) >>> 32) * CLUSTER_WORDS;
    }

    private void offer(int cluster, long keyBits, long entry) {
        int victim = 1;
        for (int way = 1; way < CLUSTER_WORDS; way++) {
            long held = words[cluster + way];
            if (held == HashEntry.MISS || keyBits(words[cluster], way, held) == keyBits) {
                victim = way; // ways fill in order, so the same position cannot lie beyond an empty one
                break;
            }
            victim = worth(held) < worth(words[cluster + victim]) ? way : victim;
        }
        if (words[cluster + victim] == HashEntry.MISS || worth(words[cluster + victim]) < worth(entry)) {
            long mask = CHECK_MASK << shift(victim);
            words[cluster + victim] = entry;
            words[cluster] = (words[cluster] & ~mask) | (((keyBits ^ entry) << shift(victim)) & mask);
        }
    }

    private int worth(long entry) {
        int searchesAgo = (table.age() - HashEntry.age(entry)) & (HashEntry.AGES - 1);
        return HashEntry.depth(entry) - DEPTH_PER_AGE * searchesAgo;
    }

    private static long keyBits(long checks, int way, long entry) {
        return ((checks >>> shift(way)) ^ entry) & CHECK_MASK;
    }

    private static int shift(int way) {
        return CHECK_BITS * (way - 1);
    }
}
