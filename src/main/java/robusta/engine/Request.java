package robusta.engine;

import java.util.Collection;
import robusta.chess.Position;
import robusta.search.job.Limits;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchJob;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchSpec;

/**
 * What a caller wants searched. The book, the tablebases and the strength limit each narrow it before it becomes a job.
 *
 * @param rootMoves the moves to choose from; empty for all
 */
record Request(
        Position position,
        Limits limits,
        SearchControl control,
        Collection<Integer> rootMoves,
        int lineCount,
        SearchListener listener) {

    Request withLimits(Limits newLimits) {
        return new Request(position, newLimits, control, rootMoves, lineCount, listener);
    }

    Request withMoves(Collection<Integer> moves, int lines) {
        return new Request(position, limits, control, moves, lines, listener);
    }

    Request reportingTo(SearchListener newListener) {
        return new Request(position, limits, control, rootMoves, lineCount, newListener);
    }

    /** Whether it asks about a position, rather than for a move to play. */
    boolean isAnalysis() {
        boolean hasLimit = limits.clock() != null
                || limits.depth() < Limits.MAX_DEPTH
                || Math.min(limits.moveMillis(), Math.min(limits.nodes(), limits.softNodes())) < Limits.UNLIMITED;
        return !hasLimit || !rootMoves.isEmpty() || lineCount > 1;
    }

    SearchSpec toSpec() {
        return SearchSpec.of(position, limits).restrictedTo(rootMoves).withLines(lineCount);
    }

    SearchJob toJob() {
        return new SearchJob(toSpec(), control, listener);
    }
}
