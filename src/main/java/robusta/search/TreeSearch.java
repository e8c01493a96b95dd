package robusta.search;

import robusta.chess.Move;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/**
 * Fail-soft negamax with principal variation search. A step that may settle a node returns its score, or {@link
 * Score#NONE} to go on. {@code cutNode} says that the node is expected to fail high.
 */
final class TreeSearch {
    /** From this fifty-move count on, the table may hold wins that the rule would no longer allow. */
    private static final int LAST_TRUSTED_CLOCK = 90;

    /** A probe is slow and its answer holds at any depth, so its entry should outlast a search's. */
    private static final int TABLEBASE_DEPTH_BONUS = 6;

    private final Walker walker;
    private final Position position;
    private final Histories histories;
    private final Learning learning;
    private final Quiescence quiescence;
    private final RootMoves rootMoves;

    private int rootDepth;

    /** While a null move is being verified, no other is tried before this ply. */
    private int firstNullMovePly;

    TreeSearch(Walker walker, RootMoves rootMoves) {
        this.walker = walker;
        this.position = walker.position;
        this.histories = walker.histories;
        this.learning = new Learning(walker);
        this.quiescence = new Quiescence(walker);
        this.rootMoves = rootMoves;
    }

    /** Searches the root, {@code firstMove} first. The root's frame then holds the best line, unless all failed low. */
    int searchRoot(int alpha, int beta, int depth, int firstMove) {
        Frame root = walker.root;
        rootDepth = depth;
        walker.enter(root, true);
        walker.probe(root);
        walker.evaluate(root);
        root.hashMove = firstMove == Move.NONE ? root.hashMove : firstMove;
        prepareForMoves(root);
        return searchMoves(root, alpha, beta, depth, false, 0);
    }

    private int search(Frame node, int windowAlpha, int windowBeta, int plannedDepth, boolean cutNode) {
        if (plannedDepth <= 0) {
            return quiescence.search(node, windowAlpha, windowBeta);
        }
        walker.enter(node, windowBeta - windowAlpha > 1);
        int finalScore = walker.finalScore(node);
        if (finalScore != Score.NONE) {
            return finalScore;
        }
        int alpha = walker.alphaWithRepetition(node, windowAlpha);
        int beta = windowBeta;
        if (Switches.MATE_DISTANCE.isOn()) {
            // No line from here can beat a shorter mate that is already known. The window stays one wider than any
            // score, so that a mate lies inside it and gets its full line.
            alpha = Math.max(alpha, Score.matedIn(node.ply) - 1);
            beta = Math.min(beta, Score.mateIn(node.ply));
        }
        if (alpha >= beta) {
            return alpha;
        }
        int depth = Math.min(plannedDepth, Score.MAX_PLY - 1);
        walker.probe(node);
        if (NodePruning.tableSettles(node, depth, beta) && position.halfmoveClock() < LAST_TRUSTED_CLOCK) {
            learning.fromHashCutoff(node, depth, beta);
            return node.hashScore;
        }
        walker.evaluate(node);
        learning.fromEvaluation(node, depth);
        int known = walker.tablebases.applies(depth) ? tryTablebases(node, depth) : Score.NONE;
        if (known != Score.NONE) {
            return known;
        }
        prepareForMoves(node);
        depth += NodePruning.hindsight(node, depth);
        if (NodePruning.allowsShortcuts(node, beta)) {
            int score = tryShortcuts(node, beta, depth, cutNode);
            if (score != Score.NONE) {
                return score;
            }
        }
        node.improving |= NodePruning.standsAboveBeta(node, beta);
        depth -= NodePruning.lacksHashMove(node, depth, cutNode) ? 1 : 0;
        if (mayExtend(node) && Singular.isCandidate(node, depth)) {
            return searchWithSingularTest(node, alpha, beta, depth, cutNode);
        }
        int extension = mayExtend(node) && cutNode && Singular.isLikely(node, depth, alpha) ? 1 : 0;
        return searchMoves(node, alpha, beta, depth, cutNode, extension);
    }

    /** Extensions could otherwise feed one another without end. */
    private boolean mayExtend(Frame node) {
        return node.ply < 2 * rootDepth;
    }

    private int tryTablebases(Frame node, int depth) {
        int score = walker.tablebases.score(node.ply);
        if (score != Score.NONE) {
            walker.store(node, Move.NONE, score, Math.min(depth + TABLEBASE_DEPTH_BONUS, Score.MAX_PLY), Bound.EXACT);
        }
        return score;
    }

    private static void prepareForMoves(Frame node) {
        node.improving = NodePruning.isImproving(node);
        node.movesSeen = 0;
        node.child.killer = Move.NONE;
        node.child.child.cutoffs = 0;
    }

    /** The ways to settle a null-window node without searching its moves in full. */
    private int tryShortcuts(Frame node, int beta, int depth, boolean cutNode) {
        if (NodePruning.leadIsSafe(position, node, depth, beta)) {
            return NodePruning.towardsBeta(node.estimate, beta);
        }
        if (NodePruning.looksHopeless(node, depth, beta - 1)) {
            int score = quiescence.searchMoves(node, beta - 1, beta);
            if (score < beta || walker.aborted()) {
                return score;
            }
        }
        if (!cutNode) {
            return Score.NONE; // the other two seldom succeed where a fail low is expected
        }
        // With king and pawns alone, zugzwang is too common for a pass to prove anything.
        if (NodePruning.couldPass(position, node, depth, beta)
                && node.ply >= firstNullMovePly
                && position.hasOfficers(position.sideToMove())) {
            int score = tryNullMove(node, beta, depth);
            if (score != Score.NONE) {
                return score;
            }
        }
        int target = NodePruning.probCutTarget(node, depth, beta);
        return target == Score.NONE ? Score.NONE : tryProbCut(node, beta, target, depth);
    }

    /** Null move: if passing still reaches beta in a reduced search, a real move surely would. */
    private int tryNullMove(Frame node, int beta, int depth) {
        int reducedDepth = depth - NodePruning.nullMoveReduction(node, depth, beta);
        walker.makeNull(node);
        int score = -search(node.child, -beta, 1 - beta, reducedDepth, false);
        walker.unmakeNull();
        boolean verifies = depth >= Params.NULL_MOVE_VERIFY_DEPTH.get() && !walker.aborted();
        if (score < beta || (verifies && isZugzwang(node, beta, reducedDepth))) {
            return walker.aborted() ? Score.DRAW : Score.NONE;
        }
        return Score.isWin(score) ? beta : score; // a pass proves no mate
    }

    /** Checks a deep null-move cutoff with real moves. */
    private boolean isZugzwang(Frame node, int beta, int reducedDepth) {
        if (firstNullMovePly > 0 || reducedDepth <= 0) {
            return false;
        }
        firstNullMovePly = node.ply + 3 * reducedDepth / 4;
        int score = searchMoves(node, beta - 1, beta, reducedDepth, false, 0);
        firstNullMovePly = 0;
        return score < beta;
    }

    /** ProbCut: a capture that beats beta by a margin in a shallow search will very likely beat it in the deep one. */
    private int tryProbCut(Frame node, int beta, int target, int depth) {
        int shallowDepth = depth - NodePruning.PROBCUT_REDUCTION;
        node.picker.startNoisy();
        for (int move; (move = node.picker.next()) != Move.NONE; ) {
            if (!See.atLeast(position, move, (target - node.evaluation) / 2)) {
                continue;
            }
            walker.make(node, move);
            int score = -quiescence.search(node.child, -target, 1 - target);
            if (score >= target) {
                score = -search(node.child, -target, 1 - target, shallowDepth, false);
            }
            walker.unmake();
            if (walker.aborted()) {
                return Score.DRAW;
            }
            if (score >= target) {
                walker.store(node, move, score, shallowDepth + 1, Bound.LOWER);
                return Score.isDecisive(score) ? score : score - (target - beta);
            }
        }
        return Score.NONE;
    }

    /** Searches the other moves at half depth, to learn how much the node depends on its hash move. */
    private int searchWithSingularTest(Frame node, int alpha, int beta, int depth, boolean cutNode) {
        int target = Singular.target(node, depth);
        boolean isPv = node.isPv;
        node.isPv = false;
        node.excludedMove = node.hashMove;
        int others = searchMoves(node, target - 1, target, (depth - 1) / 2, cutNode, 0);
        node.excludedMove = Move.NONE;
        node.isPv = isPv;
        if (walker.aborted()) {
            return Score.DRAW;
        }
        // Multi-cut: the hash move and another both reach beta.
        if (others >= target && others >= beta && !Score.isDecisive(others) && Switches.MULTI_CUT.isOn()) {
            return others;
        }
        return searchMoves(node, alpha, beta, depth, cutNode, Singular.extension(node, target - others, beta, cutNode));
    }

    private int searchMoves(
            Frame node, int windowAlpha, int beta, int plannedDepth, boolean cutNode, int hashMoveExtension) {
        int alpha = windowAlpha;
        int depth = plannedDepth;
        int best = -Score.INFINITE;
        int bestMove = Move.NONE;
        startMoves(node);
        for (int move; (move = nextWorthSearching(node, depth, alpha, best)) != Move.NONE; ) {
            int childDepth = move == node.hashMove ? depth - 1 + hashMoveExtension : depth - 1;
            long nodesBefore = walker.nodes();
            node.picker.lookAhead();
            walker.make(node, move);
            int score = searchChild(node, alpha, beta, best, childDepth, cutNode);
            walker.unmake();
            if (walker.aborted()) {
                return Score.DRAW;
            }
            if (node.isRoot()) {
                rootMoves.record(move, score, score > alpha, walker.nodes() - nodesBefore);
            }
            best = Math.max(best, score);
            if (score <= alpha) {
                node.noteFailure(move);
                continue;
            }
            alpha = score;
            bestMove = move;
            if (node.isPv) {
                node.extendPv(move);
            }
            if (score >= beta) {
                best = NodePruning.modestCutoff(node, best, beta, depth);
                break;
            }
            depth -= Reductions.afterNewBest(node, depth, score);
        }
        return conclude(node, Math.max(best, node.futileScore), bestMove, windowAlpha, beta, plannedDepth, cutNode);
    }

    private static void startMoves(Frame node) {
        node.movesSeen = 0;
        node.futileScore = -Score.INFINITE;
        node.failedQuietCount = 0;
        node.failedNoisyCount = 0;
        node.picker.startAll();
    }

    /** The next move that is neither excluded nor pruned, or {@link Move#NONE}. */
    private int nextWorthSearching(Frame node, int depth, int alpha, int best) {
        // Until one move escapes mate, pruning would invent one. With king and pawns alone, any move may be the one.
        boolean mayPrune = !node.isRoot() && !Score.isLoss(best) && position.hasOfficers(position.sideToMove());
        for (int move; (move = node.picker.next()) != Move.NONE; ) {
            if (move == node.excludedMove || (node.isRoot() && !rootMoves.admit(move, depth, node.movesSeen + 1))) {
                continue;
            }
            node.movesSeen++;
            if (Move.isNoisy(move)) {
                node.history = histories.noisy(move);
            } else {
                node.butterflyIndex = histories.butterflyIndex(move);
                node.history = histories.quiet(node, move);
            }
            if (!mayPrune || !MovePruning.skips(position, node, move, depth, alpha)) {
                return move;
            }
        }
        return Move.NONE;
    }

    /** The first move gets the whole window. The rest need only be shown no better, which a null window does cheaply. */
    private int searchChild(Frame node, int alpha, int beta, int best, int plannedDepth, boolean cutNode) {
        int depth = plannedDepth;
        int score = alpha + 1;
        boolean needsFullDepth = node.movesSeen > 1 || !node.isPv;
        boolean isReducible = depth >= 1 && Reductions.applies(node);
        if (isReducible) {
            int reduction = Reductions.plies(node, depth + 1, cutNode, position.inCheck());
            int deepest = depth + (node.isPv ? 1 : 0) + (mayExtend(node) ? 1 : 0);
            int reducedDepth = Math.max(1, Math.min(depth - reduction, deepest));
            node.reduction = depth - reducedDepth;
            score = -search(node.child, -alpha - 1, -alpha, reducedDepth, true);
            node.reduction = 0;
            depth += score > alpha && reducedDepth < depth ? Reductions.verificationChange(score, best, depth) : 0;
            needsFullDepth = score > alpha && reducedDepth < depth;
        }
        if (needsFullDepth) {
            score = -search(node.child, -alpha - 1, -alpha, depth, !cutNode);
            if (isReducible && !walker.aborted()) {
                histories.learnFromVerification(node, score > alpha, depth);
            }
        }
        return node.isPv && score > alpha ? -search(node.child, -beta, -alpha, depth, false) : score;
    }

    /** Scores a node without moves; otherwise learns from the result and stores it. */
    private int conclude(Frame node, int best, int bestMove, int alpha, int beta, int depth, boolean cutNode) {
        if (node.movesSeen == 0) {
            return node.excludedMove != Move.NONE ? alpha : node.inCheck ? Score.matedIn(node.ply) : Score.DRAW;
        }
        int bound = Bound.of(best, alpha, beta);
        if (bound != Bound.UPPER) {
            learning.fromBestMove(node, bestMove, best, beta, depth);
        }
        if (node.excludedMove == Move.NONE && !(node.isRoot() && rootMoves.isRestricted())) {
            learning.fromScore(node, bestMove, best, bound, depth, cutNode);
        }
        return best;
    }
}
