package robusta.search.hash;

import java.util.Arrays;
import robusta.chess.Move;
import robusta.nnue.Aligned;
import robusta.score.Bound;

/**
 * What earlier searches found, shared by all threads without locks. A cluster is four longs in one cache line: three
 * 21-bit checks, then three entries. A check is the key XOR the entry, so a half-written pair reads as a miss.
 */
public final class TranspositionTable {
    /** One Java array ends just under 16 GB. */
    public static final int MAX_MEGABYTES = 16_383;

    private static final int WAYS = 3;
    private static final int CLUSTER_LONGS = WAYS + 1;
    private static final int CHECK_BITS = 21;
    private static final long CHECK_MASK = (1L << CHECK_BITS) - 1;
    private static final int DEPTH_PER_AGE = 4;
    private static final int DEPTH_SLACK = 4;
    private static final int SAMPLED_CLUSTERS = 1000;

    private final long[] words;
    private final long clusters;
    private final int megabytes;
    private final Bookmarks bookmarks = new Bookmarks();
    private int age;

    /** Throws {@link OutOfMemoryError} if the heap cannot hold it. */
    public TranspositionTable(int megabytes) {
        if (megabytes < 1 || megabytes > MAX_MEGABYTES) {
            throw new IllegalArgumentException("the hash size must be 1 to " + MAX_MEGABYTES + " MB, not " + megabytes);
        }
        this.megabytes = megabytes;
        // Two clusters short, so that the array's header does not spill into one more heap region.
        this.clusters = ((long) megabytes << 20) / (CLUSTER_LONGS * Long.BYTES) - 2;
        this.words = Aligned.longs((int) clusters * CLUSTER_LONGS);
    }

    public int megabytes() {
        return megabytes;
    }

    public Bookmarks bookmarks() {
        return bookmarks;
    }

    /** The live array, for saving and loading. The clusters are {@link #wordCount} words from {@link #firstWord}. */
    long[] words() {
        return words;
    }

    int firstWord() {
        return start(0);
    }

    int wordCount() {
        return (int) clusters * CLUSTER_LONGS;
    }

    int age() {
        return age;
    }

    void setAge(int savedAge) {
        age = Math.floorMod(savedAge, HashEntry.AGES);
    }

    /** Call before each search, so that older entries give way. */
    public void newSearch() {
        age = (age + 1) % HashEntry.AGES;
    }

    public void clear() {
        clearPart(0, 1);
    }

    /** Clears one of several equal parts, so that threads can share the work. */
    public void clearPart(int part, int parts) {
        Arrays.fill(words, start(clusters * part / parts), start(clusters * (part + 1) / parts), 0);
        bookmarks.clear();
        age = 0;
    }

    /** The share of the table that the current search has written, in thousandths. */
    public int permilleFull() {
        int used = 0;
        for (int cluster = 0; cluster < SAMPLED_CLUSTERS; cluster++) {
            for (int way = 1; way <= WAYS; way++) {
                long entry = words[start(cluster) + way];
                used += entry != HashEntry.MISS && HashEntry.age(entry) == age ? 1 : 0;
            }
        }
        return used / WAYS;
    }

    /** The entry for a key, or {@link HashEntry#MISS}. Keys can collide, so its move may be illegal. */
    public long probe(long key) {
        int cluster = clusterOf(key);
        long checks = words[cluster];
        // Each entry is read once: another thread may replace it between a check and a second read.
        long first = words[cluster + 1];
        if (matches(checks, key, first)) {
            return first;
        }
        long second = words[cluster + 2];
        if (matches(checks >>> CHECK_BITS, key, second)) {
            return second;
        }
        long third = words[cluster + 3];
        return matches(checks >>> (2 * CHECK_BITS), key, third) ? third : HashEntry.MISS;
    }

    /** Reads a word of a key's cluster, to bring it into the cache. */
    public long touch(long key) {
        return words[clusterOf(key)];
    }

    public void store(long key, long entry) {
        int cluster = clusterOf(key);
        int way = find(cluster, key);
        long stored = HashEntry.withAge(entry, age);
        if (way == 0) {
            way = leastValuable(cluster);
        } else {
            long old = words[cluster + way];
            if (outranks(old, entry)) {
                return;
            }
            stored |= HashEntry.move(entry) == Move.NONE ? HashEntry.move(old) : 0;
        }
        int shift = CHECK_BITS * (way - 1);
        words[cluster + way] = stored;
        words[cluster] = (words[cluster] & ~(CHECK_MASK << shift)) | (((key ^ stored) & CHECK_MASK) << shift);
    }

    /** A much deeper result of this search is worth more than a shallow bound on the same position. */
    private boolean outranks(long old, long entry) {
        int slack = HashEntry.wasPv(entry) ? DEPTH_SLACK + 2 : DEPTH_SLACK;
        return HashEntry.depth(old) >= HashEntry.depth(entry) + slack
                && HashEntry.bound(entry) != Bound.EXACT
                && HashEntry.age(old) == age;
    }

    /** The way, 1 to 3, that holds this key, or 0. */
    private int find(int cluster, long key) {
        long checks = words[cluster];
        if (matches(checks, key, words[cluster + 1])) {
            return 1;
        }
        if (matches(checks >>> CHECK_BITS, key, words[cluster + 2])) {
            return 2;
        }
        return matches(checks >>> (2 * CHECK_BITS), key, words[cluster + 3]) ? 3 : 0;
    }

    private static boolean matches(long check, long key, long entry) {
        return ((check ^ key ^ entry) & CHECK_MASK) == 0;
    }

    private int leastValuable(int cluster) {
        return Math.min(rank(cluster, 1), Math.min(rank(cluster, 2), rank(cluster, 3))) & 3;
    }

    /** An entry's worth with its way in the low bits, so that the minimum needs no branch. */
    private int rank(int cluster, int way) {
        long entry = words[cluster + way];
        int searchesAgo = (age - HashEntry.age(entry)) & (HashEntry.AGES - 1);
        return ((HashEntry.depth(entry) - DEPTH_PER_AGE * searchesAgo) << 2) | way;
    }

    private int clusterOf(long key) {
        return start(((key >>> 32) * clusters) >>> 32);
    }

    private static int start(long cluster) {
        return Aligned.LONGS + (int) cluster * CLUSTER_LONGS;
    }
}
