package robusta.search;

import robusta.chess.Attacks;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.endgame.BareKing;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.hash.HashEntry;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** When a whole node may be cut short, or searched to another depth, before any of its moves is tried. */
final class NodePruning {
    static final int PROBCUT_REDUCTION = 4;

    private static final int MAX_LEAD_REDUCTION = 3;

    private static final int CRUSHING_LEAD = 1500;

    private static final int MIN_SQUARES_OF_A_NET = 3;

    private NodePruning() {}

    /** With such a lead in hand, the better line is a mate, which no evaluation on the way to it foretells. */
    static boolean seeksMate(int alpha) {
        return alpha >= CRUSHING_LEAD;
    }

    /** Whether the evaluation says anything about which side of beta a null-window node will fall. */
    static boolean allowsShortcuts(Frame node, int beta) {
        return !node.isPv
                && !node.inCheck
                && !Score.isDecisive(beta)
                && !seeksMate(-beta)
                && !BareKing.isSureWin(node.evaluation);
    }

    /** An earlier search, deep enough, already put the value on one side of the null window. */
    static boolean tableSettles(Frame node, int depth, int beta) {
        return !node.isPv
                && HashEntry.depth(node.hashEntry) >= depth
                && Bound.settles(HashEntry.bound(node.hashEntry), node.hashScore, beta)
                && Switches.HASH_CUTOFFS.isOn();
    }

    /** A score won without a full search overstates the lead, so only half of the lead is claimed. */
    static int towardsBeta(int score, int beta) {
        return Score.isDecisive(score) || Score.isDecisive(beta) ? score : (score + beta) / 2;
    }

    /** The search that cut off was pruned too, so its lead is shaded towards beta: the shallower, the more. */
    static int modestCutoff(Frame node, int score, int beta, int depth) {
        boolean isEstimate = !Score.isDecisive(score) && !Score.isDecisive(beta) && !node.isRoot();
        return isEstimate && Switches.MODEST_CUTOFFS.isOn() ? beta + (score - beta) * depth / (depth + 1) : score;
    }

    /** Whether the mover's evaluation has risen since its last turn. Most margins are bolder then. */
    static boolean isImproving(Frame node) {
        Frame earlier = node.parent.parent;
        int before = earlier.evaluation != Score.NONE ? earlier.evaluation : earlier.parent.parent.evaluation;
        return !node.inCheck && (before == Score.NONE || node.evaluation > before);
    }

    /** Such a node's moves are searched as if it were improving, whatever it was two plies ago. */
    static boolean standsAboveBeta(Frame node, int beta) {
        return !node.inCheck && node.evaluation >= beta + Params.IMPROVING_LEAD.get();
    }

    /** With this node's evaluation known, the reduction of the move that led here may prove too large or too small. */
    static int hindsight(Frame node, int depth) {
        int reduction = node.parent.reduction;
        if (reduction == 0 || node.inCheck || node.parent.inCheck || !Switches.HINDSIGHT.isOn()) {
            return 0;
        }
        int lostByLastMove = node.evaluation + node.parent.evaluation;
        if (reduction >= 2 && lostByLastMove < 0) {
            return 1;
        }
        return depth >= 2 && !node.wasPv && lostByLastMove > Params.HINDSIGHT_MARGIN.get() ? -1 : 0;
    }

    /** Whether attacks hem in the mover's king. One check may then mate, so no lead can be trusted. */
    private static boolean isInMatingNet(Position position) {
        long around = Attacks.king(position.kingSquare(position.sideToMove()));
        long attacked = around & position.threats();
        return Long.bitCount(attacked) >= MIN_SQUARES_OF_A_NET
                && (around & ~attacked & ~position.ofColour(position.sideToMove())) == 0;
    }

    /** Reverse futility: a large lead is rarely lost in a few plies, so searching would only confirm it. */
    static boolean leadIsSafe(Position position, Frame node, int depth, int beta) {
        int riskyPlies = node.improving ? depth - 1 : depth;
        int margin = riskyPlies * Params.REVERSE_FUTILITY_MARGIN.get() + Math.abs(node.correction) * 3 / 4;
        return depth <= Params.REVERSE_FUTILITY_DEPTH.get()
                && node.estimate - Math.max(margin, Params.REVERSE_FUTILITY_FLOOR.get()) >= beta
                && !node.wasPv
                && !isInMatingNet(position)
                && Switches.REVERSE_FUTILITY.isOn();
    }

    /**
     * Razoring: so far behind, only a capture could help, unless the table knows of a good move. The margin grows fast,
     * since quiescence cannot see what a sacrifice was for.
     */
    static boolean looksHopeless(Frame node, int depth, int alpha) {
        return depth <= Params.RAZORING_DEPTH.get()
                && node.estimate + depth * (depth + 1) / 2 * Params.RAZORING_MARGIN.get() <= alpha
                && !seeksMate(alpha)
                && !node.hasQuietHashMove()
                && HashEntry.bound(node.hashEntry) != Bound.LOWER
                && Switches.RAZORING.isOn();
    }

    /** Whether the mover stands so well that even passing might reach beta. */
    static boolean couldPass(Position position, Frame node, int depth, int beta) {
        int lead = Params.NULL_MOVE_LEAD.get() - depth * Params.NULL_MOVE_LEAD_PER_PLY.get();
        return depth >= Params.NULL_MOVE_DEPTH.get()
                && node.estimate >= beta
                && node.evaluation >= beta + lead
                && node.parent.move != Move.NONE
                && !tableWinsAPiece(position, node)
                && !isInMatingNet(position)
                && Switches.NULL_MOVE.isOn();
    }

    /** Whether the lead rests on taking a piece, which a pass would let go. */
    private static boolean tableWinsAPiece(Position position, Frame node) {
        return HashEntry.bound(node.hashEntry) == Bound.LOWER
                && Move.isCapture(node.hashMove)
                && See.gain(position, node.hashMove) > See.value(Piece.PAWN);
    }

    static int nullMoveReduction(Frame node, int depth, int beta) {
        return Params.NULL_MOVE_REDUCTION.get()
                + depth / Params.NULL_MOVE_PLIES_PER_REDUCTION.get()
                + Math.min(MAX_LEAD_REDUCTION, (node.estimate - beta) / Params.NULL_MOVE_LEAD_PER_REDUCTION.get());
    }

    /** The score that a capture must reach for ProbCut, or {@link Score#NONE} if the try is not worth making. */
    static int probCutTarget(Frame node, int depth, int beta) {
        int target = beta + Params.PROBCUT_MARGIN.get() - (node.improving ? Params.PROBCUT_IMPROVING.get() : 0);
        boolean hasScore = HashEntry.bound(node.hashEntry) != Bound.NONE;
        boolean isLikely = (hasScore ? node.hashScore >= target : node.evaluation >= beta) && !node.hasQuietHashMove();
        boolean worthTrying = depth >= Params.PROBCUT_DEPTH.get() && isLikely && !Score.isDecisive(target);
        return worthTrying && Switches.PROBCUT.isOn() ? target : Score.NONE;
    }

    /** Internal iterative reduction: a node that should have a hash move and has none is probably unimportant. */
    static boolean lacksHashMove(Frame node, int depth, boolean cutNode) {
        return node.hashMove == Move.NONE
                && (node.isPv || cutNode)
                && depth >= Params.ITERATIVE_REDUCTION_DEPTH.get()
                && Switches.ITERATIVE_REDUCTIONS.isOn();
    }
}
