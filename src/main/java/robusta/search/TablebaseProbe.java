package robusta.search;

import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.score.Score;
import robusta.search.job.SearchJob;
import robusta.tablebase.Prober;
import robusta.tablebase.Tablebases;
import robusta.tablebase.Wdl;

/** Asks the endgame tables from inside one thread's search. */
final class TablebaseProbe {
    private final Position position;
    private Tablebases tablebases = Tablebases.NONE;
    private Prober prober;
    private SearchJob job;
    private int maxPieces;
    private int probeDepth;

    TablebaseProbe(Position position) {
        this.position = position;
    }

    void start(SearchJob newJob) {
        job = newJob;
        maxPieces = job.spec().probeLimit();
        probeDepth = job.spec().probeDepth();
        if (maxPieces > 0 && job.spec().tablebases() != tablebases) {
            tablebases = job.spec().tablebases();
            prober = tablebases.newProber();
        }
    }

    /** The tables know nothing of the fifty-move count, so they are asked only just after it was reset. */
    boolean applies(int depth) {
        int men = position.pieceCount();
        return men <= maxPieces && position.halfmoveClock() == 0 && (men < maxPieces || depth >= probeDepth);
    }

    /** The exact score, or {@link Score#NONE}. A mate is left to the search, which knows it for one. */
    int score(int ply) {
        int wdl = MoveGenerator.isCheckmate(position) ? Prober.FAILED : prober.wdl(position);
        if (wdl == Prober.FAILED) {
            return Score.NONE;
        }
        job.totals().addTablebaseHit();
        int result = job.spec().usesFiftyMoveRule() ? wdl : Wdl.withoutFiftyMoveRule(wdl);
        // A win that the rule spoils is still the better kind of draw.
        return Math.abs(result) == Wdl.WIN ? Integer.signum(result) * (Score.TABLEBASE_WIN - ply) : result;
    }
}
