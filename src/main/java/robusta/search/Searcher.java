package robusta.search;

import java.util.ArrayList;
import java.util.List;
import robusta.chess.Move;
import robusta.nnue.Evaluator;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Line;
import robusta.search.job.Pace;
import robusta.search.job.SearchJob;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** One thread's search: iterative deepening with aspiration windows. It keeps its histories from search to search. */
public final class Searcher {
    private static final int FIRST_ASPIRATION_DEPTH = 4;
    private static final int MAX_FAIL_HIGH_REDUCTION = 3;

    /** Large scores swing more, so the window widens with the square of the score over this. */
    private static final int SCORE_SQUARED_PER_WINDOW = 16_384;

    private final Walker walker;
    private final RootMoves rootMoves = new RootMoves();
    private final TreeSearch tree;

    private SearchJob job;
    private boolean isMain;

    /** The lines of the last finished iteration. */
    private List<Line> lines = List.of();

    /** The latest line to beat its window in the iteration under way, or null. */
    private Line candidate;

    public Searcher(Evaluator evaluator, TranspositionTable table) {
        this.walker = new Walker(evaluator, table);
        this.tree = new TreeSearch(walker, rootMoves);
    }

    /** Forgets all that earlier searches taught this thread. The shared table is the caller's to clear. */
    public void clear() {
        walker.histories.clear();
        walker.corrections.clear();
    }

    /**
     * Searches as the main thread, which reports, keeps the time and ends the job. Returns the lines, best first, each
     * with an exact score; none if there is no legal move.
     */
    public List<Line> search(SearchJob newJob) {
        try {
            return deepen(newJob, true);
        } finally {
            newJob.stopRule().finish();
        }
    }

    /** Searches the same job silently, filling the shared table, until the main thread ends it. */
    public List<Line> help(SearchJob newJob) {
        return deepen(newJob, false);
    }

    private List<Line> deepen(SearchJob newJob, boolean main) {
        job = newJob;
        isMain = main;
        lines = List.of();
        walker.start(job);
        rootMoves.start(job, walker.position, main);
        Pace pace = new Pace(job);
        for (int depth = 1; depth <= job.spec().limits().depth() && rootMoves.count() > 0; depth++) {
            List<Line> found = iterate(depth);
            walker.publishNodes();
            if (walker.aborted()) {
                return linesAfterAbort();
            }
            lines = found;
            if (isMain && endsAfterIteration(pace)) {
                break;
            }
        }
        return lines;
    }

    private boolean endsAfterIteration(Pace pace) {
        Line best = lines.get(0);
        job.reportIteration(lines, walker.table);
        double nodeShare = rootMoves.nodesSpentOn(best.firstMove()) / (double) walker.nodes();
        job.stopRule().noteIteration(pace.hasUsedItsTime(best, nodeShare, rootMoves.count()));
        return pace.hasReachedItsGoal(best) || job.stopRule().mustStop();
    }

    /** Finds each line in turn, leaving out the first moves of those before it. */
    private List<Line> iterate(int depth) {
        List<Line> found = new ArrayList<>();
        rootMoves.releaseAll();
        while (found.size() < job.spec().lineCount()) {
            Line line = aspirate(depth, bestOpenLine());
            if (line == null) {
                break;
            }
            rootMoves.take(line.firstMove());
            int place = found.size();
            while (place > 0 && found.get(place - 1).score() < line.score()) {
                place--;
            }
            found.add(place, line);
        }
        return found;
    }

    private Line bestOpenLine() {
        for (Line line : lines) {
            if (rootMoves.isOpen(line.firstMove())) {
                return line;
            }
        }
        return null;
    }

    /** Searches in a narrow window round the last score, widening it until the score falls inside. Null if aborted. */
    private Line aspirate(int depth, Line previous) {
        boolean narrow = previous != null && depth >= FIRST_ASPIRATION_DEPTH && Switches.ASPIRATION.isOn();
        int guess = narrow ? previous.score() : 0;
        int width = narrow ? Params.ASPIRATION_WINDOW.get() + guess * guess / SCORE_SQUARED_PER_WINDOW : Score.INFINITE;
        int alpha = Math.max(guess - width, -Score.INFINITE);
        int beta = Math.min(guess + width, Score.INFINITE);
        int failHighs = 0;
        candidate = null;
        while (true) {
            Line lead = candidate != null ? candidate : previous;
            int reducedDepth = Math.max(1, depth - Math.min(failHighs, MAX_FAIL_HIGH_REDUCTION));
            int score = tree.searchRoot(alpha, beta, reducedDepth, lead == null ? Move.NONE : lead.firstMove());
            if (walker.root.pvLength > 0) {
                candidate = rootLine(depth, Bound.of(rootMoves.bestScore(), alpha, beta));
            }
            if (walker.aborted()) {
                return null;
            }
            if (score <= alpha) {
                reportBound(new Line(depth, lead.selectiveDepth(), score, Bound.UPPER, lead.moves()));
                beta = (alpha + beta) / 2;
                alpha = Math.max(score - width, -Score.INFINITE);
                failHighs = 0;
            } else if (score >= beta) {
                reportBound(candidate);
                beta = Math.min(score + width, Score.INFINITE);
                failHighs = Score.isDecisive(score) ? 0 : failHighs + 1;
            } else {
                return candidate;
            }
            width = Math.min(width + width / 2, 2 * Score.INFINITE);
        }
    }

    private Line rootLine(int depth, int bound) {
        List<Integer> moves = new ArrayList<>();
        for (int i = 0; i < walker.root.pvLength; i++) {
            moves.add(walker.root.pv[i]);
        }
        return new Line(depth, Math.max(walker.takeDeepestPly(), moves.size()), rootMoves.bestScore(), bound, moves);
    }

    private void reportBound(Line line) {
        if (isMain && job.spec().lineCount() == 1 && job.wantsDetails()) {
            job.reportIteration(List.of(line), walker.table);
        }
    }

    /** The last finished iteration's lines, unless the unfinished one has already found a better move. */
    private List<Line> linesAfterAbort() {
        if (lines.isEmpty()) {
            return List.of(candidate != null ? candidate : unsearchedLine());
        }
        Line last = lines.get(0);
        if (job.spec().lineCount() > 1 || candidate == null || candidate.firstMove() == last.firstMove()) {
            return lines;
        }
        // An unfinished search cannot vouch for a mate's length.
        int score = Score.isDecisive(candidate.score()) ? last.score() : candidate.score();
        if (Score.isDecisive(score) || Score.isWin(last.score())) {
            return lines;
        }
        return List.of(new Line(last.depth(), candidate.selectiveDepth(), score, Bound.EXACT, candidate.moves()));
    }

    private Line unsearchedLine() {
        return new Line(1, 1, walker.rawEvaluation(), Bound.EXACT, List.of(rootMoves.first()));
    }
}
