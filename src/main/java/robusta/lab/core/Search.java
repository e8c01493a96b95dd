package robusta.lab.core;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import robusta.score.Score;

/**
 * Fail-soft alpha-beta in negamax form, which asks its techniques at each step. With none, it is the {@code failsoft}
 * row. One instance belongs to one thread.
 */
public final class Search {
    /** Ends a quiescence search in which the two sides could answer check with check for ever. */
    private static final int MAX_PLY = 120;

    public final Game game;
    public final List<Technique> techniques;
    private final LongAdder nodes;

    public Search(Game game, List<Technique> techniques) {
        this(game, techniques, new LongAdder());
    }

    private Search(Game game, List<Technique> techniques, LongAdder nodes) {
        this.game = game;
        this.techniques = techniques;
        this.nodes = nodes;
    }

    /** The finished root. Of two techniques that would conduct, the later refines the earlier and so has its way. */
    public Node run(int depth) {
        for (int i = techniques.size() - 1; i >= 0; i--) {
            Optional<Node> root = techniques.get(i).conduct(this, depth);
            if (root.isPresent()) {
                return root.get();
            }
        }
        return searchRoot(depth, -Score.INFINITE, Score.INFINITE);
    }

    public Node searchRoot(int depth, int alpha, int beta) {
        Node root = Node.root(this, depth, alpha, beta);
        root.best = value(root);
        return root;
    }

    /** What a root of this depth would be worth if it had only this move. */
    public int valueOfMove(int move, int depth) {
        return Node.root(this, depth, -Score.INFINITE, Score.INFINITE).searchFully(move, depth - 1);
    }

    /** The node's value if that lies inside its window, and otherwise a bound on it. */
    int value(Node node) {
        countNode();
        int value = game.outcome(node.ply);
        if (value != Score.NONE) {
            return value;
        }
        if (node.depth <= 0) {
            value = node.ply < MAX_PLY ? firstOpinion(technique -> technique.atHorizon(node)) : Score.NONE;
            return value == Score.NONE ? node.evaluation() : value;
        }
        value = firstOpinion(technique -> technique.settle(node));
        if (value == Score.NONE && !node.isRepeat()) {
            value = firstOpinion(technique -> technique.probe(node));
        }
        return value == Score.NONE ? searchMoves(node) : value;
    }

    private int searchMoves(Node node) {
        int[] moves = node.moves();
        for (; node.index < moves.length && !node.isCutOff(); node.index++) {
            if (any(technique -> technique.takesOver(node))) {
                break;
            }
            node.record(moves[node.index], searchMove(node, moves[node.index]));
        }
        if (node.best != Score.NONE) {
            techniques.forEach(technique -> technique.conclude(node));
            if (!node.doubtful) {
                techniques.forEach(technique -> technique.learn(node));
            }
        }
        return node.best;
    }

    /** The move's score, or {@link Score#NONE} if it is skipped. */
    int searchMove(Node node, int move) {
        if (any(technique -> technique.skips(node, move))) {
            return Score.NONE;
        }
        int depth = any(technique -> technique.extendsMove(node, move)) ? node.depth : node.depth - 1;
        for (int i = techniques.size() - 1; i >= 0; i--) { // the later technique has the cheaper scout
            int score = techniques.get(i).scout(node, move, depth);
            if (score != Score.NONE) {
                return score;
            }
        }
        return node.searchFully(move, depth);
    }

    /** Searches one of a node's moves on a board of its own, so that other threads can search the others meanwhile. */
    public void searchMoveInParallel(Node node, int index) {
        try (ChessGame copy = chess().copy()) {
            Search worker = new Search(copy, techniques, nodes);
            Node snapshot;
            int move;
            synchronized (node) {
                if (node.isCutOff()) {
                    return;
                }
                snapshot = node.snapshot(worker);
                move = node.moves()[index];
            }
            snapshot.index = index;
            int score = worker.searchMove(snapshot, move);
            synchronized (node) {
                node.record(move, score);
            }
        }
    }

    int[] order(Node node) {
        int[] moves = game.moves();
        for (Technique technique : techniques) {
            moves = technique.order(node, moves);
        }
        return moves;
    }

    /** The game, for the techniques that know chess. A synthetic tree is searched without them. */
    ChessGame chess() {
        return (ChessGame) game;
    }

    public void countNode() {
        nodes.increment();
    }

    public long nodes() {
        return nodes.sum();
    }

    private int firstOpinion(ToIntFunction<Technique> question) {
        for (Technique technique : techniques) {
            int value = question.applyAsInt(technique);
            if (value != Score.NONE) {
                return value;
            }
        }
        return Score.NONE;
    }

    private boolean any(Predicate<Technique> question) {
        for (Technique technique : techniques) {
            if (question.test(technique)) {
                return true;
            }
        }
        return false;
    }
}
