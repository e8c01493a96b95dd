package robusta.search;

import robusta.chess.Move;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.hash.HashEntry;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** Singular extensions: a hash move that is far better than all the others carries the node, so it is searched deeper. */
final class Singular {
    private static final int MAX_DEPTH_SHORTFALL = 3;

    private Singular() {}

    /** Whether the table's score is deep and firm enough to hold the other moves against. */
    static boolean isCandidate(Frame node, int depth) {
        return depth >= Params.SINGULAR_DEPTH.get()
                && node.hashMove != Move.NONE
                && (HashEntry.bound(node.hashEntry) & Bound.LOWER) != 0
                && HashEntry.depth(node.hashEntry) >= depth - MAX_DEPTH_SHORTFALL
                && !Score.isDecisive(node.hashScore)
                && Switches.SINGULAR_EXTENSIONS.isOn();
    }

    /** Too shallow for the test, a hash move counts as singular if it failed high though the evaluation is low. */
    static boolean isLikely(Frame node, int depth, int alpha) {
        return depth < Params.SINGULAR_DEPTH.get()
                && !node.inCheck
                && node.evaluation + Params.LIKELY_SINGULAR_MARGIN.get() <= alpha
                && HashEntry.bound(node.hashEntry) == Bound.LOWER
                && Switches.SINGULAR_EXTENSIONS.isOn();
    }

    /** The score that no other move may reach. An exact score is trusted with half the margin. */
    static int target(Frame node, int depth) {
        int margin = depth * Params.SINGULAR_MARGIN.get() / (HashEntry.bound(node.hashEntry) == Bound.EXACT ? 32 : 16);
        return node.hashScore - (node.wasPv && !node.isPv ? 2 * margin : margin);
    }

    /** The plies to add to the hash move, given by how much the best other move missed the target. */
    static int extension(Frame node, int shortfall, int beta, boolean cutNode) {
        if (shortfall <= 0) {
            // Another move is about as good, so the hash move matters less than usual.
            int reduction = node.hashScore >= beta || cutNode ? 2 : 0;
            return Switches.NEGATIVE_EXTENSIONS.isOn() ? -reduction : 0;
        }
        if (node.isPv || shortfall <= Params.DOUBLE_EXTENSION_MARGIN.get()) {
            return 1;
        }
        return shortfall > Params.TRIPLE_EXTENSION_MARGIN.get() && !Move.isNoisy(node.hashMove) ? 3 : 2;
    }
}
