package robusta.analysis.review;

import java.util.List;
import robusta.analysis.Analyst;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.score.Score;
import robusta.search.job.Line;

/** The search, as a review sees it. */
interface Oracle {
    /**
     * The best line in a position that has a legal move.
     *
     * @param among the moves to choose from; empty for all
     * @param halvings how many times to halve the review's effort
     */
    Choice search(Position position, List<Integer> among, int halvings);

    static Oracle of(Analyst analyst, Effort effort) {
        return (position, among, halvings) -> {
            Line best = analyst.bestLine(position, effort.halved(halvings), among);
            return new Choice(best.score(), best.moves());
        };
    }

    /** For any position. */
    default Choice best(Position position, int halvings) {
        if (MoveGenerator.count(position) == 0) {
            return new Choice(position.inCheck() ? Score.matedIn(0) : Score.DRAW, List.of());
        }
        return search(position, List.of(), halvings);
    }
}
