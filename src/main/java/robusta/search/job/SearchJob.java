package robusta.search.job;

import java.util.List;
import robusta.chess.Position;
import robusta.search.hash.TranspositionTable;

/** One run of a {@link SearchSpec}, as all its threads share it: its stop rule, its totals, and who hears of them. */
public final class SearchJob {
    private static final long DETAILS_AFTER_MILLIS = 3000;

    /** Room for a whole iteration of most positions, so that the move left showing is the one that takes long. */
    static final int CURRENT_MOVES_PER_SECOND = 60;

    private final SearchSpec spec;
    private final SearchControl control;
    private final SearchListener listener;
    private final Totals totals = new Totals();
    private final StopRule stopRule;

    // Only the main thread reports.
    private long currentSecond;
    private int movesThisSecond;

    public SearchJob(SearchSpec spec, SearchControl control, SearchListener listener) {
        this.spec = spec;
        this.control = control;
        this.listener = listener;
        this.stopRule = new StopRule(spec, control, totals);
    }

    /** A silent search that only its limits can end. */
    public SearchJob(SearchSpec spec) {
        this(spec, new SearchControl(false), SearchListener.SILENT);
    }

    public SearchJob(Position root, Limits limits) {
        this(SearchSpec.of(root, limits));
    }

    public SearchSpec spec() {
        return spec;
    }

    public StopRule stopRule() {
        return stopRule;
    }

    public Totals totals() {
        return totals;
    }

    long elapsedMillis() {
        return control.elapsedMillis();
    }

    public SearchReport report(List<Line> lines, TranspositionTable table) {
        return new SearchReport(lines, totals.nodes(), totals.tablebaseHits(), elapsedMillis(), table.permilleFull());
    }

    public void reportIteration(List<Line> lines, TranspositionTable table) {
        if (listener != SearchListener.SILENT) {
            listener.onReport(report(lines, table));
        }
    }

    public boolean wantsDetails() {
        return elapsedMillis() >= DETAILS_AFTER_MILLIS;
    }

    public void reportCurrentMove(int depth, int move, int number) {
        if (listener != SearchListener.SILENT && admitsCurrentMove(elapsedMillis())) {
            listener.onCurrentMove(depth, move, number);
        }
    }

    boolean admitsCurrentMove(long millis) {
        if (millis / 1000 != currentSecond) {
            currentSecond = millis / 1000;
            movesThisSecond = 0;
        }
        return millis >= DETAILS_AFTER_MILLIS && ++movesThisSecond <= CURRENT_MOVES_PER_SECOND;
    }
}
