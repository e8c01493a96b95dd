package robusta.search.job;

import robusta.search.params.Params;
import robusta.search.params.Tunable;

/** How long one move may take: no iteration starts after the soft limit, and the hard one cuts the search short. */
record TimeBudget(long softMillis, long hardMillis) {
    /** A long game is played on the increment alone. Without a reserve, one stall of the machine would then lose it. */
    private static final double RESERVE_MILLIS = 150;

    private static final double MAX_RESERVE_SHARE = 0.9;
    private static final double MAX_CLOCK_SHARE = 0.7;
    private static final double HARD_PER_SOFT = 10;
    private static final int MOVES_OF_RISING_SHARE = 40;
    private static final double MAX_COUNTED_CHANGES = 4;
    private static final double CYCLE_SHARE = 0.75;
    private static final int MAX_STABLE_ITERATIONS = 8;
    private static final double MIN_TREND = 0.85;
    private static final double MAX_TREND = 1.5;
    private static final double MIN_EFFORT = 0.5;

    /** The share of the clock rises with the move number, since ever fewer moves are left to pay for. */
    static TimeBudget of(Limits limits, int moveNumber) {
        Limits.Clock clock = limits.clock();
        if (clock == null) {
            return new TimeBudget(Limits.UNLIMITED, limits.moveMillis());
        }
        double onClock = Math.max(0, clock.remainingMillis());
        double remaining = onClock - Math.min(RESERVE_MILLIS, onClock * MAX_RESERVE_SHARE);
        double share = thousandths(Params.TIME_CLOCK_SHARE);
        if (clock.movesToGo() > 0) {
            share = Math.max(share, CYCLE_SHARE / clock.movesToGo());
        } else {
            share += thousandths(Params.TIME_CLOCK_SHARE_RISE)
                    * Math.min(moveNumber, MOVES_OF_RISING_SHARE)
                    / MOVES_OF_RISING_SHARE;
        }
        double soft =
                remaining * share + Math.max(0, clock.incrementMillis()) * thousandths(Params.TIME_INCREMENT_SHARE);
        // The increment comes only after the move, so the cap looks at the clock alone.
        double hard = Math.min(remaining * MAX_CLOCK_SHARE, soft * HARD_PER_SOFT);
        return new TimeBudget((long) Math.min(soft, hard / 2), Math.min((long) hard, limits.moveMillis()));
    }

    /**
     * The soft limit for a search in this state: longer when other moves took much of the work, when the best move has
     * just changed, or when the score is falling.
     */
    double scaledSoftMillis(double bestMoveNodeShare, int stableIterations, double recentChanges, int scoreDrop) {
        double effort = thousandths(Params.TIME_NODE_BASE) - thousandths(Params.TIME_NODE_SLOPE) * bestMoveNodeShare;
        double stability = thousandths(Params.TIME_UNSTABLE_MOVE)
                - thousandths(Params.TIME_PER_STABLE_ITERATION) * Math.min(stableIterations, MAX_STABLE_ITERATIONS)
                + thousandths(Params.TIME_PER_CHANGE) * Math.min(recentChanges, MAX_COUNTED_CHANGES);
        double trend = 1 + thousandths(Params.TIME_PER_SCORE_DROP) * scoreDrop;
        return softMillis * Math.max(MIN_EFFORT, effort) * stability * Math.max(MIN_TREND, Math.min(MAX_TREND, trend));
    }

    private static double thousandths(Tunable tunable) {
        return tunable.get() / 1000.0;
    }
}
