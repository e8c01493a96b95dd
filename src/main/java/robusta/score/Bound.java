package robusta.score;

/** What a score says of the true value. An exact score is both a lower and an upper bound. */
public final class Bound {
    public static final int NONE = 0;
    public static final int UPPER = 1;
    public static final int LOWER = 2;
    public static final int EXACT = UPPER | LOWER;

    private Bound() {}

    /** The bound of a fail-soft result in this window. */
    public static int of(int score, int alpha, int beta) {
        return score >= beta ? LOWER : score > alpha ? EXACT : UPPER;
    }

    /** Whether a score with this bound proves on which side of {@code threshold} the value lies. */
    public static boolean settles(int bound, int score, int threshold) {
        return (bound & (score >= threshold ? LOWER : UPPER)) != 0;
    }
}
