package robusta.search;

import robusta.chess.Move;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.endgame.BareKing;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** When a single move may be skipped. The frame holds the move's history score and its place in the order. */
final class MovePruning {
    private static final int SIXTEENTHS = 16;

    private MovePruning() {}

    /** Never in check, where any move may be the one. Nor a discovered check, after which the moved piece is immune. */
    static boolean skips(Position position, Frame node, int move, int depth, int alpha) {
        if (node.inCheck || position.uncoversCheck(move)) {
            return false;
        }
        if (Move.isNoisy(move)) {
            return !node.picker.gaveGoodCapture()
                    && (captureIsFutile(position, node, move, depth, alpha)
                            || captureLosesTooMuch(position, node, move, depth));
        }
        int reducedDepth = Math.max(0, depth - Reductions.likelyPlies(node, depth));
        int hope = hope(node, reducedDepth);
        boolean isFutile = hope <= alpha && !NodePruning.seeksMate(alpha) && mayBeFutile(node, reducedDepth);
        if ((isFutile || isLate(node, depth)) && !position.givesDirectCheck(move)) {
            node.futileScore = isFutile ? Math.max(node.futileScore, hope) : node.futileScore;
            node.picker.keepOnlyChecks();
            return true;
        }
        return hasBadRecord(node, depth) || quietLosesTooMuch(position, node, move, reducedDepth);
    }

    /** Late move pruning: near the leaves, a quiet move this far down the order is seldom best, unless it often was. */
    private static boolean isLate(Frame node, int depth) {
        int byDepth = (Params.LATE_MOVE_BASE.get() + depth * depth) * Params.LATE_MOVE_SCALE.get();
        int allowed =
                (node.improving ? byDepth : byDepth * 3 / 5) + node.history / Params.LATE_MOVE_HISTORY_DIVISOR.get();
        return node.movesSeen * SIXTEENTHS > allowed && Switches.LATE_MOVE_PRUNING.isOn();
    }

    /** Futility: the most that a quiet move is likely to score in the plies left. */
    private static int hope(Frame node, int reducedDepth) {
        return node.estimate
                + Params.FUTILITY_BASE.get()
                + reducedDepth * Params.FUTILITY_MARGIN.get()
                + Math.abs(node.correction) / 2
                + node.history / Params.FUTILITY_HISTORY_DIVISOR.get();
    }

    private static boolean mayBeFutile(Frame node, int reducedDepth) {
        return !BareKing.isSureWin(node.evaluation)
                && reducedDepth <= Params.FUTILITY_DEPTH.get()
                && Switches.FUTILITY.isOn();
    }

    /** A capture that loses the exchange is no way back from far below alpha, unless it checks. */
    private static boolean captureIsFutile(Position position, Frame node, int move, int depth, int alpha) {
        return depth <= Params.CAPTURE_FUTILITY_DEPTH.get()
                && node.evaluation + depth * Params.CAPTURE_FUTILITY_MARGIN.get() <= alpha
                && !BareKing.isSureWin(node.evaluation)
                && !position.givesDirectCheck(move)
                && Switches.CAPTURE_FUTILITY.isOn();
    }

    private static boolean hasBadRecord(Frame node, int depth) {
        return depth <= Params.HISTORY_PRUNING_DEPTH.get()
                && node.history < -depth * Params.HISTORY_PRUNING_MARGIN.get()
                && Switches.HISTORY_PRUNING.isOn();
    }

    private static boolean quietLosesTooMuch(Position position, Frame node, int move, int reducedDepth) {
        int affordable = reducedDepth * reducedDepth * Params.SEE_QUIET_MARGIN.get()
                + node.history / Params.SEE_QUIET_HISTORY_DIVISOR.get();
        return Switches.SEE_PRUNING.isOn() && !See.atLeast(position, move, -Math.max(0, affordable));
    }

    private static boolean captureLosesTooMuch(Position position, Frame node, int move, int depth) {
        int affordable = depth * Params.SEE_NOISY_MARGIN.get() + node.history / Params.SEE_HISTORY_DIVISOR.get();
        return Switches.SEE_PRUNING.isOn() && !See.atLeast(position, move, -Math.max(0, affordable));
    }
}
