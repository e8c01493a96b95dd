package robusta.search.job;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.tablebase.Tablebases;

/**
 * What to search. The position must stay as it is until the search ends.
 *
 * @param leavesOutMoves whether some legal move is not among the root moves
 * @param probeLimit the most men of a position that the search may look up
 * @param probeDepth the least depth at which it looks up a position of just that many men
 */
public record SearchSpec(
        Position root,
        Limits limits,
        List<Integer> rootMoves,
        boolean leavesOutMoves,
        int lineCount,
        Tablebases tablebases,
        int probeLimit,
        int probeDepth,
        boolean usesFiftyMoveRule) {
    public SearchSpec {
        rootMoves = List.copyOf(rootMoves);
        lineCount = Math.min(lineCount, rootMoves.size());
    }

    /** The best of all legal moves, without tablebases. */
    public static SearchSpec of(Position root, Limits limits) {
        List<Integer> moves = new ArrayList<>();
        for (int move : MoveGenerator.legalMoves(root)) {
            moves.add(move);
        }
        return new SearchSpec(root, limits, moves, false, 1, Tablebases.NONE, 0, 1, false);
    }

    /** Searches only these moves, unless that would leave none. */
    public SearchSpec restrictedTo(Collection<Integer> moves) {
        List<Integer> kept = new ArrayList<>(rootMoves);
        kept.retainAll(moves);
        return kept.isEmpty() || kept.size() == rootMoves.size()
                ? this
                : new SearchSpec(
                        root, limits, kept, true, lineCount, tablebases, probeLimit, probeDepth, usesFiftyMoveRule);
    }

    /** Asks for the best {@code count} moves, each with its own line. */
    public SearchSpec withLines(int count) {
        return new SearchSpec(
                root, limits, rootMoves, leavesOutMoves, count, tablebases, probeLimit, probeDepth, usesFiftyMoveRule);
    }

    /** Lets the search look up positions of up to {@code maxPieces} men. */
    public SearchSpec withTablebases(Tablebases tables, int maxPieces, boolean fiftyMoveRule) {
        int men = Math.min(maxPieces, tables.maxPieces());
        return new SearchSpec(
                root, limits, rootMoves, leavesOutMoves, lineCount, tables, men, probeDepth, fiftyMoveRule);
    }

    /** Spares a slow disk: the largest tables are asked only with at least this depth left to search. */
    public SearchSpec withProbeDepth(int depth) {
        return new SearchSpec(
                root, limits, rootMoves, leavesOutMoves, lineCount, tablebases, probeLimit, depth, usesFiftyMoveRule);
    }

    /** The root moves in a new array, which the caller may reorder. */
    public int[] rootMoveArray() {
        int[] moves = new int[rootMoves.size()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = rootMoves.get(i);
        }
        return moves;
    }
}
