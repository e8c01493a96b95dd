package robusta.search;

import robusta.chess.Move;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.endgame.BareKing;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** When a single move may be skipped. The frame holds the move's history score and its place in the order. */
final class MovePruning {
    private MovePruning() {}

    static boolean skips(Position position, Frame node, int move, int depth, int alpha) {
        if (isLate(node, depth)) {
            node.picker.skipQuiets();
        }
        if (Move.isNoisy(move)) {
            return !node.picker.gaveGoodCapture()
                    && (captureIsFutile(position, node, move, depth, alpha)
                            || captureLosesTooMuch(position, node, move, depth));
        }
        int reducedDepth = Math.max(0, depth - Reductions.base(depth, node.movesSeen, false) / Reductions.PLY);
        if (isFutile(node, reducedDepth, alpha) && !position.givesDirectCheck(move)) {
            node.picker.skipQuiets();
            return true;
        }
        return hasBadRecord(node, depth) || quietLosesTooMuch(position, move, reducedDepth);
    }

    /** Late move pruning: near the leaves, a quiet move this far down the order almost never turns out best. */
    private static boolean isLate(Frame node, int depth) {
        int allowed = Params.LATE_MOVE_BASE.get() + depth * depth;
        return node.movesSeen >= (node.improving ? allowed : allowed / 2) && Switches.LATE_MOVE_PRUNING.isOn();
    }

    /** Futility: no quiet move gains enough in the plies left to reach alpha. */
    private static boolean isFutile(Frame node, int reducedDepth, int alpha) {
        int hope = Params.FUTILITY_BASE.get()
                + reducedDepth * Params.FUTILITY_MARGIN.get()
                + node.history / Params.FUTILITY_HISTORY_DIVISOR.get();
        return !node.inCheck
                && !BareKing.isSureWin(node.evaluation)
                && reducedDepth <= Params.FUTILITY_DEPTH.get()
                && node.evaluation + hope <= alpha
                && Switches.FUTILITY.isOn();
    }

    /** A capture that loses the exchange is no way back from far below alpha, unless it checks. */
    private static boolean captureIsFutile(Position position, Frame node, int move, int depth, int alpha) {
        return !node.inCheck
                && depth <= Params.CAPTURE_FUTILITY_DEPTH.get()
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

    private static boolean quietLosesTooMuch(Position position, int move, int reducedDepth) {
        int affordable = reducedDepth * reducedDepth * Params.SEE_QUIET_MARGIN.get();
        return Switches.SEE_PRUNING.isOn() && !See.atLeast(position, move, -affordable);
    }

    private static boolean captureLosesTooMuch(Position position, Frame node, int move, int depth) {
        int affordable = depth * Params.SEE_NOISY_MARGIN.get() + node.history / Params.SEE_HISTORY_DIVISOR.get();
        return Switches.SEE_PRUNING.isOn() && !See.atLeast(position, move, -Math.max(0, affordable));
    }
}
