package robusta.search;

import robusta.chess.Move;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.hash.HashEntry;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** The search past the horizon: stand on the evaluation, or try captures until the position is quiet. */
final class Quiescence {
    /** Captures after this many seldom matter, unless they recapture. */
    private static final int MAX_CAPTURES = 2;

    private final Walker walker;
    private final Position position;

    Quiescence(Walker walker) {
        this.walker = walker;
        this.position = walker.position;
    }

    int search(Frame node, int windowAlpha, int beta) {
        walker.enter(node, beta - windowAlpha > 1);
        int finalScore = walker.finalScore(node);
        if (finalScore != Score.NONE) {
            return finalScore;
        }
        int alpha = walker.alphaWithRepetition(node, windowAlpha);
        if (alpha >= beta) {
            return alpha;
        }
        walker.probe(node);
        if (NodePruning.tableSettles(node, 0, beta)) {
            return node.hashScore;
        }
        walker.evaluate(node);
        if (!node.inCheck && node.estimate >= beta) {
            return standPat(node, beta);
        }
        return searchMoves(node, alpha, beta);
    }

    private int standPat(Frame node, int beta) {
        int score = NodePruning.towardsBeta(node.estimate, beta);
        if (node.hashEntry == HashEntry.MISS) {
            walker.store(node, Move.NONE, score, 0, Bound.LOWER);
        }
        return score;
    }

    /** Tries the captures, or in check the evasions. */
    int searchMoves(Frame node, int windowAlpha, int beta) {
        int best = node.inCheck ? Score.matedIn(node.ply) : node.estimate;
        int alpha = Math.max(windowAlpha, best);
        int bestMove = Move.NONE;
        startPicker(node);
        for (int seen = 0, move; (move = node.picker.next()) != Move.NONE; seen++) {
            // Until one move escapes mate, pruning would invent one.
            if (!Score.isLoss(best) && isPointless(node, move, seen, alpha)) {
                continue;
            }
            boolean isSafeEvasion = node.inCheck && !node.isPv && See.atLeast(position, move, 0);
            walker.make(node, move);
            int score = -search(node.child, -beta, -alpha);
            walker.unmake();
            if (walker.aborted()) {
                return Score.DRAW;
            }
            best = Math.max(best, score);
            // Off the PV, one evasion that gives nothing away stands for all the quiet ones.
            if (isSafeEvasion && !Score.isLoss(best)) {
                node.picker.skipQuiets();
            }
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                if (node.isPv) {
                    node.extendPv(move);
                }
                if (score >= beta) {
                    best = NodePruning.towardsBeta(best, beta);
                    break;
                }
            }
        }
        walker.store(node, bestMove, best, 0, best >= beta ? Bound.LOWER : Bound.UPPER);
        return best;
    }

    private static void startPicker(Frame node) {
        if (node.inCheck) {
            node.picker.startAll();
        } else {
            node.picker.startNoisy();
        }
    }

    private boolean isPointless(Frame node, int move, int seen, int alpha) {
        boolean recaptures = Move.to(move) == Move.to(node.parent.move);
        if (!node.inCheck && !recaptures && !Move.isPromotion(move)) {
            if (seen >= MAX_CAPTURES && Switches.QUIESCENCE_PRUNING.isOn() && !position.givesDirectCheck(move)) {
                return true;
            }
            // Delta pruning: so far below alpha, only a capture that wins material can help.
            if (node.evaluation + Params.DELTA_MARGIN.get() <= alpha && Switches.DELTA_PRUNING.isOn()) {
                int deficit = alpha - node.evaluation - Params.DELTA_MARGIN.get();
                return !See.atLeast(position, move, position.givesDirectCheck(move) ? 0 : 1 + deficit / 2);
            }
        }
        int record = Move.isNoisy(move) ? walker.histories.noisy(move) / Params.SEE_HISTORY_DIVISOR.get() : 0;
        int affordable = Math.max(0, Params.QUIESCENCE_SEE_MARGIN.get() + record / 2);
        return Switches.QUIESCENCE_PRUNING.isOn() && !See.atLeast(position, move, -affordable);
    }
}
