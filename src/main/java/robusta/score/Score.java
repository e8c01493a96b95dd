package robusta.score;

/** A score is an int for the side to move. From the top down: mates, tablebase wins, then evaluations. */
public final class Score {
    public static final int MAX_PLY = 250;

    public static final int DRAW = 0;
    public static final int MATE = 32_000;
    public static final int INFINITE = MATE + 1;
    public static final int NONE = MATE + 2;
    public static final int TABLEBASE_WIN = MATE - MAX_PLY - 1;
    public static final int MAX_EVALUATION = TABLEBASE_WIN - MAX_PLY - 1;

    private Score() {}

    public static int mateIn(int plies) {
        return MATE - plies;
    }

    public static int matedIn(int plies) {
        return plies - MATE;
    }

    public static boolean isWin(int score) {
        return score > MAX_EVALUATION;
    }

    public static boolean isLoss(int score) {
        return score < -MAX_EVALUATION;
    }

    /** Whether the score is a proven win or loss. Also true of {@link #NONE}. */
    public static boolean isDecisive(int score) {
        return Math.abs(score) > MAX_EVALUATION;
    }

    public static boolean isMate(int score) {
        return Math.abs(score) > TABLEBASE_WIN;
    }

    /** The moves to a mate, negative when the mover is the one mated. */
    public static int movesToMate(int score) {
        return score > 0 ? (MATE - score + 1) / 2 : -(MATE + score) / 2;
    }

    public static int clampEvaluation(int value) {
        return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, value));
    }

    /** Counts a win's or loss's distance from a node {@code plies} further down, or further up if negative. */
    public static int shiftDistance(int score, int plies) {
        if (score == NONE || !isDecisive(score)) {
            return score;
        }
        // Round a cycle of positions, the table can lengthen a mate without end. Each kind of win must stay its kind.
        int least = isMate(score) ? TABLEBASE_WIN + 1 : MAX_EVALUATION + 1;
        int most = isMate(score) ? MATE : TABLEBASE_WIN;
        return Integer.signum(score) * Math.max(least, Math.min(most, Math.abs(score) + plies));
    }
}
