package robusta.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import robusta.mate.MateResult;
import robusta.mate.MateSolver;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchJob;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

/** One {@code go mate N}: a short ordinary search, so that there is a move in any case, and then the exact solver. */
final class MateHunt {
    private static final int FALLBACK_NODES = 10_000;
    private static final long PROGRESS_MILLIS = 3000;

    /** The solver's table comes on top of the search's, and must be zeroed on the clock. */
    private static final int MAX_TABLE_MEGABYTES = 256;

    private final Request request;
    private final SearchJob job;
    private final SearchReport fallback;
    private long nextProgressMillis = PROGRESS_MILLIS;

    private MateHunt(Request request, SearchReport fallback) {
        this.request = request;
        this.job = request.toJob();
        this.fallback = fallback;
    }

    static MateReport search(Request request, SearchPool pool, Consumer<String> notices) {
        Limits limits = request.limits();
        Request glance = request.withLimits(limits.withNodes(Math.min(FALLBACK_NODES, limits.nodes() / 4)))
                .withMoves(request.rootMoves(), 1)
                .reportingTo(SearchListener.SILENT);
        SearchReport fallback = pool.searchAlone(glance.toJob(), request.control());
        return fallback.lines().isEmpty()
                ? new MateReport(fallback, true) // the game is over, so the mover mates nobody
                : new MateHunt(request, fallback).solve(pool.megabytes(), notices);
    }

    private MateReport solve(int hashMegabytes, Consumer<String> notices) {
        Limits limits = request.limits();
        int moves = limits.depth() < Limits.MAX_DEPTH
                ? Math.min(limits.mateMoves(), (limits.depth() + 1) / 2)
                : limits.mateMoves();
        int megabytes = (int) Math.min(Math.min(hashMegabytes, MAX_TABLE_MEGABYTES), Heap.freeMegabytes() / 2);
        int[] rootMoves = job.spec().rootMoveArray();
        MateResult result = MateSolver.solve(
                request.position(), moves, rootMoves, request.lineCount(), Math.max(1, megabytes), this::shouldStop);
        if (result.keys().isEmpty()) {
            notices.accept(verdict(result.noMateWithin()));
            boolean proved = result.noMateWithin() >= limits.mateMoves();
            return new MateReport(report(fallback.lines(), result.nodes()), proved);
        }
        if (result.keys().size() < request.lineCount()
                && (result.outcome() == MateResult.Status.STOPPED || moves < limits.mateMoves())) {
            notices.accept("stopped before every move was tried, so there may be more keys");
        }
        // GUIs show a set of lines only if all have one depth.
        int depth = 2 * result.keys().get(result.keys().size() - 1).mateIn() - 1;
        List<Line> lines = new ArrayList<>();
        for (MateResult.Key key : result.keys()) {
            int plies = 2 * key.mateIn() - 1;
            lines.add(new Line(depth, depth, Score.mateIn(plies), Bound.EXACT, key.line()));
        }
        return new MateReport(report(lines, result.nodes()), false);
    }

    private String verdict(int noMateWithin) {
        int asked = request.limits().mateMoves();
        if (noMateWithin < asked) {
            return "stopped before settling mate in " + asked
                    + (noMateWithin == 0 ? "" : "; any mate takes at least " + (noMateWithin + 1) + " moves");
        }
        return "proved that there is no mate in " + asked
                + (request.rootMoves().isEmpty() ? "" : " that begins with one of the given moves");
    }

    private boolean shouldStop(long nodes) {
        if (request.control().elapsedMillis() >= nextProgressMillis) {
            nextProgressMillis = request.control().elapsedMillis() + PROGRESS_MILLIS;
            request.listener().onReport(report(fallback.lines(), nodes));
        }
        return request.control().isStopped()
                || job.stopRule().isOutOfTime()
                || fallback.nodes() + nodes >= request.limits().nodes()
                || Thread.currentThread().isInterrupted();
    }

    private SearchReport report(List<Line> lines, long solverNodes) {
        return new SearchReport(
                lines, fallback.nodes() + solverNodes, 0, request.control().elapsedMillis(), fallback.permilleFull());
    }
}
