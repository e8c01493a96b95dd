package robusta.search;

import robusta.chess.Legality;
import robusta.chess.Move;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.hash.HashEntry;
import robusta.search.params.Switches;

/** Which events at a node teach the histories, the killer, the corrections and the hash table. */
final class Learning {
    /** Refuting a later move than these is no news. */
    private static final int EARLY_MOVES = 3;

    /** Deeper than this, the search soon knows more of a move than the evaluation does. */
    private static final int MAX_FIRST_OPINION_DEPTH = 5;

    private final Walker walker;
    private final Histories histories;

    Learning(Walker walker) {
        this.walker = walker;
        this.histories = walker.histories;
    }

    void fromHashCutoff(Frame node, int depth, int beta) {
        if (node.hashScore >= beta
                && node.hasQuietHashMove()
                && node.parent.movesSeen <= EARLY_MOVES
                && Legality.isLegal(walker.position, node.hashMove)) {
            histories.rewardHashMove(node, depth);
        }
    }

    void fromEvaluation(Frame node, int depth) {
        if (node.inCheck) {
            return;
        }
        boolean isNew = node.hashEntry == HashEntry.MISS;
        if (isNew) {
            walker.store(node, Move.NONE, Score.NONE, 0, Bound.NONE); // the node may be cut before it stores anything
        }
        if ((isNew || depth <= MAX_FIRST_OPINION_DEPTH) && node.followsQuietMove() && !node.parent.inCheck) {
            histories.learnFromEvaluation(node);
        }
    }

    /** A move has beaten alpha, and is the best that the node tried. */
    void fromBestMove(Frame node, int move, int score, int beta, int depth) {
        if (score >= beta) {
            fromCutoff(node, move, depth + Histories.surprise(node, score, beta));
        } else if (Switches.PV_HISTORY.isOn()) {
            histories.learnFromBest(node, move, depth);
        }
    }

    private void fromCutoff(Frame node, int move, int depth) {
        node.cutoffs++;
        histories.learnFromBest(node, move, depth);
        if (node.followsQuietMove() && node.parent.movesSeen == 1) {
            histories.penaliseLastMove(node, depth);
        }
        if (!Move.isNoisy(move) && Switches.KILLERS.isOn()) {
            node.killer = move;
        }
    }

    /** The score is the position's own: no move was left out. */
    void fromScore(Frame node, int bestMove, int score, int bound, int depth, boolean cutNode) {
        boolean failsLowUnexpectedly = bound == Bound.UPPER && (cutNode || node.isPv);
        if (failsLowUnexpectedly && node.followsQuietMove()) {
            histories.rewardLastMove(node, score, depth);
        }
        walker.store(node, bestMove, score, depth, bound);
        // A capture's gain is no error of the evaluation, and a bound on the wrong side says nothing of it.
        if (!node.inCheck && !Move.isNoisy(bestMove) && Bound.settles(bound, score, node.evaluation)) {
            walker.corrections.learn(node, score, depth);
        }
    }
}
