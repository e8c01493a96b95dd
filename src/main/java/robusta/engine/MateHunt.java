package robusta.engine;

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

    static SearchReport search(Request request, SearchPool pool, Consumer<String> notices) {
        Limits limits = request.limits();
        Request glance = request.withLimits(limits.withNodes(Math.min(FALLBACK_NODES, limits.nodes() / 4)))
                .withMoves(request.rootMoves(), 1)
                .reportingTo(SearchListener.SILENT);
        SearchReport fallback = pool.searchAlone(glance.toJob(), request.control());
        return fallback.lines().isEmpty() ? fallback : new MateHunt(request, fallback).solve(pool.megabytes(), notices);
    }

    private SearchReport solve(int hashMegabytes, Consumer<String> notices) {
        Limits limits = request.limits();
        int moves = limits.depth() < Limits.MAX_DEPTH
                ? Math.min(limits.mateMoves(), (limits.depth() + 1) / 2)
                : limits.mateMoves();
        int megabytes = (int) Math.min(Math.min(hashMegabytes, MAX_TABLE_MEGABYTES), Heap.freeMegabytes() / 2);
        MateResult result = MateSolver.solve(
                request.position(), moves, job.spec().rootMoveArray(), Math.max(1, megabytes), this::shouldStop);
        if (result.mateIn() == 0) {
            notices.accept(verdict(result.noMateWithin()));
            return report(fallback.lines(), result.nodes());
        }
        int plies = 2 * result.mateIn() - 1;
        return report(List.of(new Line(plies, plies, Score.mateIn(plies), Bound.EXACT, result.line())), result.nodes());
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
