package robusta.mate;

/**
 * What the mate search has proved about positions, under their full 64-bit keys. An entry is an int: bits 0-15 the move
 * that last decided the position, 16-23 the most moves that are too few to mate, 24-31 the fewest known to be enough.
 */
final class MateTable {
    private static final int NO_MATE_KNOWN = 0xFF;
    private static final int UNKNOWN = NO_MATE_KNOWN << 24;

    /** A slot is a key and an entry; a bucket of four is as long as a cache line. */
    private static final int SLOT = 2;

    private static final int BUCKET = 4 * SLOT;
    private static final long MAX_LONGS = 1 << 30;

    private final long[] slots;

    MateTable(long bytes) {
        slots = new long[(int) Long.highestOneBit(Math.max(BUCKET, Math.min(MAX_LONGS, bytes / Long.BYTES)))];
    }

    static int move(int entry) {
        return entry & 0xFFFF;
    }

    static int tooFew(int entry) {
        return (entry >>> 16) & 0xFF;
    }

    static int enough(int entry) {
        return entry >>> 24;
    }

    int find(long key) {
        int bucket = bucket(key);
        for (int slot = bucket; slot < bucket + BUCKET; slot += SLOT) {
            if (slots[slot] == key && slots[slot + 1] != 0) {
                return (int) slots[slot + 1];
            }
        }
        return UNKNOWN;
    }

    /** Adds the finding that {@code moves} moves, at least one, are or are not enough to mate. */
    void store(long key, int moves, boolean mates, int move) {
        int known = find(key);
        int tooFew = mates ? tooFew(known) : Math.max(tooFew(known), moves);
        int enough = mates ? Math.min(enough(known), moves) : enough(known);
        int slot = slotFor(key);
        slots[slot] = key;
        slots[slot + 1] = move | (tooFew << 16) | (enough << 24);
    }

    /** The key's own slot, or else the one whose proof is cheapest to redo. */
    private int slotFor(long key) {
        int bucket = bucket(key);
        int cheapest = bucket;
        for (int slot = bucket; slot < bucket + BUCKET; slot += SLOT) {
            if (slots[slot] == key) {
                return slot;
            }
            if (depth((int) slots[slot + 1]) < depth((int) slots[cheapest + 1])) {
                cheapest = slot;
            }
        }
        return cheapest;
    }

    private static int depth(int entry) {
        return enough(entry) == NO_MATE_KNOWN ? tooFew(entry) : enough(entry);
    }

    private int bucket(long key) {
        return (int) key & (slots.length - BUCKET);
    }
}
