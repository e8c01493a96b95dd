package robusta.search.job;

import robusta.score.Score;

/** Decides after each iteration whether another is worth its time. */
public final class Pace {
    /** Shallower iterations are too erratic to scale the time by. */
    private static final int FIRST_TELLING_DEPTH = 6;

    /** A mate that has stood for this many plies beyond its own length will hardly get shorter. */
    private static final int MATE_CONFIRMING_PLIES = 12;

    private final SearchJob job;
    private final int scoreOfLastTurn;
    private int lastMove;
    private double recentChanges;
    private int stableIterations;
    private int averageScore = Score.NONE;

    /** {@code scoreOfLastTurn} is what the mover's previous search found, or {@link Score#NONE}. */
    public Pace(SearchJob job, int scoreOfLastTurn) {
        this.job = job;
        this.scoreOfLastTurn = scoreOfLastTurn;
    }

    /** Whether the clock is better kept for later moves. {@code changes} is how often the iteration changed its mind. */
    public boolean hasUsedItsTime(Line best, double nodeShare, int changes, int rootMoveCount) {
        recentChanges = recentChanges / 2 + changes;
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
        int dropSinceLastTurn = scoreOfLastTurn == Score.NONE ? 0 : scoreOfLastTurn - best.score();
        double softMillis =
                budget.scaledSoftMillis(nodeShare, stableIterations, recentChanges, scoreDrop + dropSinceLastTurn / 2);
        boolean mateIsSure = best.depth() >= Score.MATE - best.score() + MATE_CONFIRMING_PLIES;
        return rootMoveCount == 1 || mateIsSure || job.elapsedMillis() >= softMillis;
    }

    /** Whether a limit that is no matter of time has been reached. */
    public boolean hasReachedItsGoal(Line best) {
        Limits limits = job.spec().limits();
        boolean foundMate =
                Score.isMate(best.score()) && Math.abs(Score.movesToMate(best.score())) <= limits.mateMoves();
        return foundMate || job.totals().nodes() >= limits.softNodes();
    }
}
