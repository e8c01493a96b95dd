package robusta.search.hash;

/** A table entry is a long: move, score and raw evaluation in 16 bits each, then depth 8, bound 2, was-PV 1 and age 5. */
public final class HashEntry {
    /** No entry: its bound and its move are both NONE. */
    public static final long MISS = 0;

    static final int AGES = 32;

    private HashEntry() {}

    public static long of(int move, int score, int evaluation, int depth, int bound, boolean wasPv) {
        int details = (depth + 1) | (bound << 8) | (wasPv ? 1 << 10 : 0);
        return move | ((score & 0xFFFFL) << 16) | ((evaluation & 0xFFFFL) << 32) | ((long) details << 48);
    }

    public static int move(long entry) {
        return (int) entry & 0xFFFF;
    }

    public static int score(long entry) {
        return (short) (entry >>> 16);
    }

    public static int evaluation(long entry) {
        return (short) (entry >>> 32);
    }

    /** Quiescence stores depth 0; a miss has depth -1. */
    public static int depth(long entry) {
        return ((int) (entry >>> 48) & 0xFF) - 1;
    }

    public static int bound(long entry) {
        return (int) (entry >>> 56) & 3;
    }

    public static boolean wasPv(long entry) {
        return (entry & (1L << 58)) != 0;
    }

    static int age(long entry) {
        return (int) (entry >>> 59);
    }

    static long withAge(long entry, int age) {
        return entry | ((long) age << 59);
    }
}
