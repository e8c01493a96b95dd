package robusta.search;

import robusta.chess.Move;
import robusta.score.Score;
import robusta.search.hash.HashEntry;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** Late move reductions: how much shallower a move is searched at first, in fractions of a ply until the very end. */
final class Reductions {
    private static final int PLY = 1024;
    private static final int MANY_CUTOFFS = 2;
    private static final int MIN_DEPTH_AFTER_BEST = 3;
    private static final int MAX_DEPTH_AFTER_BEST = 12;
    private static final int LOG_ONE = 256;
    private static final int[] LOGS = new int[512];

    static {
        for (int n = 1; n < LOGS.length; n++) {
            LOGS[n] = (int) (LOG_ONE * StrictMath.log(n)); // StrictMath is the same on every JVM
        }
    }

    private Reductions() {}

    /** Every move but the first is reduced, and at the root every move but the first two. */
    static boolean applies(Frame node) {
        return node.movesSeen > (node.isRoot() ? 2 : 1) && Switches.LATE_MOVE_REDUCTIONS.isOn();
    }

    /** A cheap guess at {@link #plies} for a quiet move that is not yet made. */
    static int likelyPlies(Frame node, int depth) {
        return (base(depth, node.movesSeen, false) + (node.improving ? 0 : PLY / 2)) / PLY;
    }

    /** Grows with the logarithms of the depth and of the move's place in the order. */
    private static int base(int depth, int place, boolean noisy) {
        int growth = LOGS[depth & 511] * LOGS[place & 511] / LOG_ONE;
        return noisy
                ? Params.REDUCTION_NOISY_BASE.get() + growth * Params.REDUCTION_NOISY_SCALE.get() / LOG_ONE
                : Params.REDUCTION_QUIET_BASE.get() + growth * Params.REDUCTION_QUIET_SCALE.get() / LOG_ONE;
    }

    /** The reduction in whole plies, negative for an extension, for the move that the frame has just made. */
    static int plies(Frame node, int depth, boolean cutNode, boolean givesCheck) {
        boolean noisy = Move.isNoisy(node.move);
        int historyWeight = noisy ? Params.REDUCTION_NOISY_HISTORY.get() : Params.REDUCTION_QUIET_HISTORY.get();
        int reduction = base(depth, node.movesSeen, noisy) + forNode(node, depth, cutNode);
        reduction -= node.history * historyWeight / PLY;
        reduction -= givesCheck ? Params.REDUCTION_CHECK.get() : 0;
        reduction -= node.move == node.killer ? Params.REDUCTION_KILLER.get() : 0;
        return reduction / PLY;
    }

    /** More where a late move is unlikely to matter; less near the principal variation or a doubtful evaluation. */
    private static int forNode(Frame node, int depth, boolean cutNode) {
        int reduction = cutNode ? Params.REDUCTION_CUT_NODE.get() : 0;
        reduction += node.improving ? 0 : Params.REDUCTION_NOT_IMPROVING.get();
        reduction += Move.isNoisy(node.hashMove) ? Params.REDUCTION_NOISY_HASH_MOVE.get() : 0;
        reduction += node.child.cutoffs >= MANY_CUTOFFS ? Params.REDUCTION_MANY_CUTOFFS.get() : 0;
        reduction -= node.isPv ? Params.REDUCTION_PV.get() : 0;
        reduction -= node.wasPv ? Params.REDUCTION_WAS_PV.get() : 0;
        reduction -= node.wasPv && HashEntry.depth(node.hashEntry) >= depth ? Params.REDUCTION_DEEP_PV.get() : 0;
        return reduction - Math.abs(node.correction) * Params.REDUCTION_PER_CORRECTION.get();
    }

    /** Once a PV node has a good move, a still better one is less likely: the plies to take off all the rest. */
    static int afterNewBest(Frame node, int depth, int score) {
        boolean applies = depth >= MIN_DEPTH_AFTER_BEST && depth <= MAX_DEPTH_AFTER_BEST && !node.isRoot();
        return applies && !Score.isDecisive(score) && Switches.REDUCTION_AFTER_BEST.isOn() ? 1 : 0;
    }

    /** A reduced move that beat the best by far is searched again a ply deeper; one that barely did, a ply shallower. */
    static int verificationChange(int score, int best, int depth) {
        if (score > best + Params.DEEPER_MARGIN.get() + 2 * depth) {
            return 1;
        }
        return score < best + Params.SHALLOWER_MARGIN.get() ? -1 : 0;
    }
}
