package robusta.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.job.Line;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;
import robusta.tablebase.KeptMoves;
import robusta.tablebase.Prober;
import robusta.tablebase.RootRanking;
import robusta.tablebase.Wdl;

/**
 * A search from a position that is in the tables. They pick the moves that keep the best result and give the score; the
 * search only chooses among those moves.
 */
final class TablebaseRoot implements SearchListener {
    /** A win that the fifty-move rule spoils shows as the least of advantages. */
    private static final int CURSED_WIN_SCORE = 3;

    private final Request request;

    /** Groups of equally good moves, best first. There are several only when the best is too small for MultiPV. */
    private final List<KeptMoves> tiers = new ArrayList<>();

    private final Map<Integer, KeptMoves> tierByMove = new HashMap<>();
    private final int probes;

    TablebaseRoot(Request request, Prober prober, boolean fiftyMoveRule) {
        this.request = request;
        int[] unranked = request.toSpec().rootMoveArray();
        this.probes = unranked.length;
        while (tierByMove.size() < request.lineCount()) {
            Optional<KeptMoves> best = RootRanking.rank(prober, request.position(), unranked, fiftyMoveRule);
            if (best.isEmpty()) {
                break;
            }
            tiers.add(best.get());
            for (int move : best.get().moves()) {
                tierByMove.put(move, best.get());
            }
            unranked = Arrays.stream(unranked)
                    .filter(move -> !tierByMove.containsKey(move))
                    .toArray();
        }
    }

    /** False if a table is missing, or there is no legal move. */
    boolean isRanked() {
        return !tiers.isEmpty();
    }

    boolean searchShouldProbe() {
        return tiers.get(0).searchShouldProbe();
    }

    Request narrowed() {
        // The search cannot tell tiers apart, so it must give every move a line, or it might leave out a better one.
        int lines = tiers.size() == 1 ? request.lineCount() : tierByMove.size();
        return request.withMoves(tierByMove.keySet(), lines).reportingTo(this);
    }

    /** The report in the tables' order, with their scores. */
    SearchReport corrected(SearchReport report) {
        List<Line> lines = new ArrayList<>();
        for (KeptMoves tier : tiers) {
            for (Line line : report.lines()) {
                if (tierByMove.get(line.firstMove()) == tier && lines.size() < request.lineCount()) {
                    int score = Score.isMate(line.score()) ? line.score() : score(tier);
                    lines.add(new Line(line.depth(), line.selectiveDepth(), score, Bound.EXACT, line.moves()));
                }
            }
            if (lines.isEmpty()) { // stopped before the search came to any of the best moves
                lines.add(new Line(1, 1, score(tier), Bound.EXACT, List.of(tier.moves()[0])));
            }
        }
        return new SearchReport(
                lines, report.nodes(), report.tablebaseHits() + probes, report.millis(), report.permilleFull());
    }

    private static int score(KeptMoves tier) {
        return Integer.signum(tier.wdl()) * (Math.abs(tier.wdl()) == Wdl.WIN ? Score.TABLEBASE_WIN : CURSED_WIN_SCORE);
    }

    /** A bound says nothing where the result is known. */
    @Override
    public void onReport(SearchReport report) {
        if (report.lines().get(0).bound() == Bound.EXACT) {
            request.listener().onReport(corrected(report));
        }
    }

    @Override
    public void onCurrentMove(int depth, int move, int number) {
        request.listener().onCurrentMove(depth, move, number);
    }
}
