package robusta.search.job;

import java.util.List;
import robusta.score.Score;

/** Picks the move of a search with several threads. */
public final class Votes {
    /** Gives the lowest-scoring thread a voice too. */
    private static final int BASE_WEIGHT = 10;

    private Votes() {}

    /**
     * Each thread's line votes for its move, weighted by depth and score. The first line, the main thread's, wins ties.
     * Proven results overrule the vote: the quickest win, and never a move that is known to lose while another is not.
     */
    public static Line winner(List<Line> lines) {
        int lowest = Score.INFINITE;
        for (Line line : lines) {
            lowest = Math.min(lowest, line.score());
        }
        Line winner = lines.get(0);
        for (Line line : lines) {
            boolean proven = Score.isDecisive(line.score()) || Score.isDecisive(winner.score());
            if (proven ? line.score() > winner.score() : votes(line, lines, lowest) > votes(winner, lines, lowest)) {
                winner = line;
            }
        }
        return winner;
    }

    private static long votes(Line candidate, List<Line> lines, int lowest) {
        long votes = 0;
        for (Line line : lines) {
            if (line.firstMove() == candidate.firstMove()) {
                votes += (long) (line.score() - lowest + BASE_WEIGHT) * line.depth();
            }
        }
        return votes;
    }
}
