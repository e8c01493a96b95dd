package robusta.chess;

/** Remembers perft counts. Threads share it without locks: an entry torn by a race fails its check and is a miss. */
final class PerftTable {
    static final long MISS = -1;

    private static final int LONGS_PER_MEGABYTE = (1 << 20) / Long.BYTES;

    /** Pairs: a count, then its XOR with the signature of its position and depth. */
    private final long[] entries;

    PerftTable(int megabytes) {
        entries = new long[megabytes * LONGS_PER_MEGABYTE];
    }

    long find(long key, int depth) {
        long signature = signature(key, depth);
        int slot = slot(signature);
        long count = entries[slot];
        return (entries[slot + 1] ^ count) == signature ? count : MISS;
    }

    void store(long key, int depth, long count) {
        long signature = signature(key, depth);
        int slot = slot(signature);
        entries[slot] = count;
        entries[slot + 1] = signature ^ count;
    }

    private static long signature(long key, int depth) {
        return key ^ (depth * 0x9E3779B97F4A7C15L);
    }

    private int slot(long signature) {
        return 2 * (int) (((signature >>> 32) * (entries.length / 2)) >>> 32);
    }
}
