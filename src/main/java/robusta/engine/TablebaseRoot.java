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
import robusta.search.job.TablebaseLines;
import robusta.tablebase.KeptMoves;
import robusta.tablebase.Prober;
import robusta.tablebase.RootRanking;

/**
 * A search from a position that is in the tables. They pick the moves that keep the best result and give the score; the
 * search only chooses among those moves.
 */
final class TablebaseRoot implements SearchListener {
    private final Request request;
    private final Prober prober;
    private final boolean fiftyMoveRule;

    /** Groups of equally good moves, best first. There are several only when the best is too small for MultiPV. */
    private final List<KeptMoves> tiers = new ArrayList<>();

    private final Map<Integer, KeptMoves> tierByMove = new HashMap<>();
    private final int probes;

    TablebaseRoot(Request request, Prober prober, boolean fiftyMoveRule) {
        this.request = request;
        this.prober = prober;
        this.fiftyMoveRule = fiftyMoveRule;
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
                    lines.add(corrected(line, tier));
                }
            }
            if (lines.isEmpty()) { // stopped before the search came to any of the best moves
                lines.add(corrected(new Line(1, 1, Score.DRAW, Bound.EXACT, List.of(tier.moves()[0])), tier));
            }
        }
        return new SearchReport(
                lines, report.nodes(), report.tablebaseHits() + probes, report.millis(), report.permilleFull());
    }

    private Line corrected(Line line, KeptMoves tier) {
        return TablebaseLines.corrected(line, tier.wdl(), prober, request.position(), fiftyMoveRule);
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
