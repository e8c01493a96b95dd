package robusta.search;

import java.util.List;
import robusta.chess.Position;
import robusta.nnue.NetworkFile;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchJob;

/** One searcher for all tests, as building one takes longer than most of their searches. */
public final class Searches {
    static final TranspositionTable TABLE = new TranspositionTable(4);
    static final Searcher SEARCHER = new Searcher(NetworkFile.shipped().evaluator(), TABLE);

    private Searches() {}

    public static List<Line> afresh(SearchJob job) {
        TABLE.clear();
        SEARCHER.clear();
        return SEARCHER.search(job);
    }

    public static Line best(Position position, int depth) {
        return afresh(new SearchJob(position, Limits.NONE.withDepth(depth))).get(0);
    }
}
