package robusta.search.job;

import robusta.score.Score;

/** Decides after each iteration whether another is worth its time. */
public final class Pace {
    /** Shallower iterations are too erratic to scale the time by. */
    private static final int FIRST_TELLING_DEPTH = 6;

    /** A mate that has stood for this many plies beyond its own length will hardly get shorter. */
    private static final int MATE_CONFIRMING_PLIES = 12;

    private final SearchJob job;
    private int lastMove;
    private int stableIterations;
    private int averageScore = Score.NONE;

    public Pace(SearchJob job) {
        this.job = job;
    }

    /** Whether the clock is better kept for later moves. */
    public boolean hasUsedItsTime(Line best, double nodeShare, int rootMoveCount) {
        stableIterations = best.firstMove() == lastMove ? stableIterations + 1 : 0;
        lastMove = best.firstMove();
        int scoreDrop = averageScore == Score.NONE ? 0 : averageScore - best.score();
        averageScore = best.score() + 2 * scoreDrop / 3;
        if (job.spec().limits().clock() == null) {
            return false;
        }
        TimeBudget budget = job.stopRule().budget();
        if (best.depth() < FIRST_TELLING_DEPTH) {
            return job.elapsedMillis() >= budget.softMillis();
        }
        boolean mateIsSure = best.depth() >= Score.MATE - best.score() + MATE_CONFIRMING_PLIES;
        return rootMoveCount == 1
                || mateIsSure
                || job.elapsedMillis() >= budget.scaledSoftMillis(nodeShare, stableIterations, scoreDrop);
    }

    /** Whether a limit that is no matter of time has been reached. */
    public boolean hasReachedItsGoal(Line best) {
        Limits limits = job.spec().limits();
        boolean foundMate =
                Score.isMate(best.score()) && Math.abs(Score.movesToMate(best.score())) <= limits.mateMoves();
        return foundMate || job.totals().nodes() >= limits.softNodes();
    }
}
