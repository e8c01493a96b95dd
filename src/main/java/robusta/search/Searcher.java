package robusta.search;

import java.util.Arrays;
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
import robusta.tablebase.Wdl;

/** One thread's search: iterative deepening with aspiration windows. It keeps its histories from search to search. */
public final class Searcher {
    private static final int FIRST_ASPIRATION_DEPTH = 4;
    private static final int MAX_FAIL_HIGH_REDUCTION = 3;
    private static final int WINDOW_VARIETY = 8;

    /** Large scores swing more, so the window widens with the square of the score over this. */
    private static final int SCORE_SQUARED_PER_WINDOW = 16_384;

    private final Walker walker;
    private final RootMoves rootMoves = new RootMoves();
    private final TreeSearch tree;
    private final short[] pawnHistory;
    private final short[] errors;

    /** Threads start with different windows, so that they do not all search the same tree. */
    private final int extraWindow;

    /** By colour, since one engine may play both sides. */
    private final int[] lastScores = {Score.NONE, Score.NONE};

    private SearchJob job;
    private boolean isMain;
    private Findings findings;

    public Searcher(Evaluator evaluator, TranspositionTable table) {
        this(evaluator, table, Histories.newPawnTable(), Corrections.newTable(), 0);
    }

    private Searcher(Evaluator evaluator, TranspositionTable table, short[] pawnHistory, short[] errors, int thread) {
        this.pawnHistory = pawnHistory;
        this.errors = errors;
        this.extraWindow = thread % WINDOW_VARIETY;
        this.walker = new Walker(evaluator, table, pawnHistory, errors);
        this.tree = new TreeSearch(walker, rootMoves);
    }

    /** A searcher for another thread, numbered from 1, that shares this one's table, pawn history and corrections. */
    public Searcher newHelper(Evaluator evaluator, int thread) {
        return new Searcher(evaluator, walker.table, pawnHistory, errors, thread);
    }

    /** Forgets all that earlier searches taught this thread. The shared table is the caller's to clear. */
    public void clear() {
        walker.histories.clear();
        walker.corrections.clear();
        Arrays.fill(lastScores, Score.NONE);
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
        findings = new Findings();
        walker.start(job);
        rootMoves.start(job, walker.rootCandidates(), main);
        Pace pace = new Pace(job, lastScores[walker.position.sideToMove()]);
        Resumption resumption = new Resumption(job.spec(), walker.position, walker.table.bookmarks());
        int lastDepth = job.spec().limits().depth();
        for (int depth = resumption.firstDepth(); depth <= lastDepth && rootMoves.count() > 0; depth++) {
            if (!resumption.replays(depth, findings)) {
                iterate(depth);
            }
            walker.publishNodes();
            if (walker.aborted()) {
                List<Line> known = findings.afterAbort();
                return known.isEmpty() ? List.of(unsearchedLine()) : known;
            }
            findings.finishIteration();
            if (isMain) {
                resumption.noteIteration(findings.lines());
            }
            if (isMain && endsAfterIteration(pace)) {
                break;
            }
        }
        return findings.lines();
    }

    private boolean endsAfterIteration(Pace pace) {
        Line best = findings.lines().get(0);
        lastScores[walker.position.sideToMove()] = best.score();
        job.reportIteration(findings.lines(), walker.table);
        double nodeShare = rootMoves.nodesSpentOn(best.firstMove()) / (double) walker.nodes();
        job.stopRule().noteIteration(pace.hasUsedItsTime(best, nodeShare, rootMoves.takeChanges(), rootMoves.count()));
        return pace.hasReachedItsGoal(best) || job.stopRule().mustStop();
    }

    /** Finds each line in turn, leaving out the first moves of those before it. */
    private void iterate(int depth) {
        walker.refreshOracle();
        rootMoves.releaseAll();
        while (findings.freshCount() < job.spec().lineCount()) {
            aspirate(depth, bestOpenLine());
            if (walker.aborted()) {
                return;
            }
            rootMoves.take(findings.candidate().firstMove());
            findings.finishLine();
        }
    }

    private Line bestOpenLine() {
        for (Line line : findings.lines()) {
            if (rootMoves.isOpen(line.firstMove())) {
                return line;
            }
        }
        return null;
    }

    /** Searches in a narrow window round the last score, widening it until the score falls inside. */
    private void aspirate(int depth, Line previous) {
        boolean narrow = previous != null && depth >= FIRST_ASPIRATION_DEPTH && Switches.ASPIRATION.isOn();
        int guess = narrow ? previous.score() : 0;
        int width = narrow ? firstWindow(guess) : Score.INFINITE;
        int alpha = Math.max(guess - width, -Score.INFINITE);
        int beta = Math.min(guess + width, Score.INFINITE);
        int failHighs = 0;
        walker.expect(guess);
        while (true) {
            Line lead = findings.candidate() != null ? findings.candidate() : previous;
            int reducedDepth = Math.max(1, depth - Math.min(failHighs, MAX_FAIL_HIGH_REDUCTION));
            int score = tree.searchRoot(alpha, beta, reducedDepth, lead == null ? Move.NONE : lead.firstMove());
            if (walker.root.pvLength > 0) {
                findings.noteCandidate(rootLine(depth, Bound.of(rootMoves.bestScore(), alpha, beta)));
            }
            if (walker.aborted()) {
                return;
            }
            if (score <= alpha) {
                findings.noteFailLow(score);
                reportBound(new Line(depth, lead.selectiveDepth(), score, Bound.UPPER, lead.moves()));
                beta = (alpha + beta) / 2;
                alpha = Math.max(score - width, -Score.INFINITE);
                failHighs = 0;
            } else if (score >= beta) {
                reportBound(findings.candidate());
                alpha = Math.max(alpha, beta - width);
                beta = Math.min(score + width, Score.INFINITE);
                failHighs = Score.isDecisive(score) ? 0 : failHighs + 1;
            } else {
                return;
            }
            width = Math.min(width + width / 2, 2 * Score.INFINITE);
        }
    }

    private int firstWindow(int guess) {
        return Params.ASPIRATION_WINDOW.get() + extraWindow + guess * guess / SCORE_SQUARED_PER_WINDOW;
    }

    private Line rootLine(int depth, int bound) {
        Integer[] pv = new Integer[walker.root.pvLength];
        for (int i = 0; i < pv.length; i++) {
            pv[i] = walker.root.pv[i];
        }
        List<Integer> moves = List.of(pv); // immutable already, so the line need not copy it
        int score = rootMoves.bestScore();
        boolean isDrawn = Math.abs(score) <= Wdl.CURSED_WIN && walker.isDrawnBy(moves.get(0));
        return new Line(depth, Math.max(walker.takeDeepestPly(), moves.size()), score, bound, moves, isDrawn);
    }

    private void reportBound(Line line) {
        if (isMain && job.spec().lineCount() == 1 && job.wantsDetails()) {
            job.reportIteration(List.of(line), walker.table);
        }
    }

    private Line unsearchedLine() {
        return new Line(1, 1, walker.rawEvaluation(), Bound.EXACT, List.of(rootMoves.first()));
    }
}
