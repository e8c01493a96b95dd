package robusta.lab.core;

import robusta.chess.Move;
import robusta.chess.Position;
import robusta.score.Score;

/** One visit to a position: its window, its progress through the moves, and the ways to search below it. */
public final class Node {
    /** What a node is expected to do: give an exact value, fail high on one move, or fail low on all of them. */
    public enum Kind {
        PV,
        CUT,
        ALL;

        Kind ofChild() {
            return switch (this) {
                case PV -> PV;
                case CUT -> ALL;
                case ALL -> CUT;
            };
        }
    }

    public final Search search;
    public final Node parent;
    public final Kind kind;
    public final int ply;
    public final int lastMove;
    public final int firstAlpha;
    public int depth;
    public int alpha;
    public int beta;
    public int best = -Score.INFINITE;
    public int bestMove = Move.NONE;

    /** The place in {@link #moves} of the move in hand. */
    public int index;

    /** How many moves have been searched; {@link #tried} and {@link #scores} hold them. */
    public int searched;

    public int[] tried;
    public int[] scores;

    /** Whether the result is too unsure to be remembered. */
    public boolean doubtful;

    private int[] moves;
    private int evaluation = Score.NONE;

    private Node(Search search, Node parent, Kind kind, int ply, int lastMove, int depth, int alpha, int beta) {
        this.search = search;
        this.parent = parent;
        this.kind = kind;
        this.ply = ply;
        this.lastMove = lastMove;
        this.depth = depth;
        this.firstAlpha = alpha;
        this.alpha = alpha;
        this.beta = beta;
    }

    public static Node root(Search search, int depth, int alpha, int beta) {
        return new Node(search, null, Kind.PV, 0, Move.NONE, depth, alpha, beta);
    }

    /** The node as it stands now, for another thread to search one move from. */
    Node snapshot(Search worker) {
        Node copy = new Node(worker, parent, kind, ply, lastMove, depth, alpha, beta);
        copy.best = best;
        copy.searched = searched;
        copy.tried = tried;
        copy.scores = scores;
        copy.moves = moves;
        copy.evaluation = evaluation;
        return copy;
    }

    public Position position() {
        return search.chess().position();
    }

    public int evaluation() {
        if (evaluation == Score.NONE) {
            evaluation = search.game.evaluate();
        }
        return evaluation;
    }

    /** The moves, in the order in which they are tried. */
    public int[] moves() {
        if (moves == null) {
            moves = search.order(this);
            tried = new int[moves.length];
            scores = new int[moves.length];
        }
        return moves;
    }

    /** Takes in a move's score. {@link Score#NONE} is a skipped move, of which we assume only that it fails low. */
    void record(int move, int score) {
        if (score == Score.NONE) {
            best = Math.max(best, alpha);
            return;
        }
        tried[searched] = move;
        scores[searched++] = score;
        if (score > best) {
            best = score;
            bestMove = move;
            alpha = Math.max(alpha, score);
        }
    }

    public boolean isCutOff() {
        return best >= beta;
    }

    /** Whether this is a shallower search of its parent's own position. */
    boolean isRepeat() {
        return parent != null && parent.ply == ply;
    }

    /** Whether a guess may stand for a search: not on the main line, in check, or where a mate is to be proved. */
    public boolean mayGuess() {
        return kind != Kind.PV && !position().inCheck() && !Score.isDecisive(alpha) && !Score.isDecisive(beta);
    }

    /** As {@link #mayGuess}, once some move is known not to be mated. */
    public boolean maySkipMoves() {
        return mayGuess() && !Score.isLoss(best);
    }

    /** Neither a capture, a promotion to a queen nor a check. */
    public boolean isQuiet(int move) {
        return !Move.isNoisy(move) && !givesCheck(move);
    }

    public boolean givesCheck(int move) {
        Position position = position();
        position.make(move);
        boolean check = position.inCheck();
        position.unmake();
        return check;
    }

    /** A move's value in the node's own window. */
    public int searchFully(int move, int depthLeft) {
        return searchChild(move, depthLeft, alpha, beta, kind.ofChild());
    }

    /** Asks only whether a move reaches {@code target}. The answer is a bound, or NONE if the child gave up. */
    public int test(int move, int depthLeft, int target) {
        return searchChild(move, Math.max(0, depthLeft), target - 1, target, kind == Kind.CUT ? Kind.ALL : Kind.CUT);
    }

    /** Asks whether this same position reaches {@code target} in a shallower search. */
    public int testShallow(int shallowDepth, int target) {
        return search.value(new Node(search, this, kind, ply, lastMove, Math.max(0, shallowDepth), target - 1, target));
    }

    /** The evaluation after a move, for the side that makes it. It counts as a node. */
    public int peek(int move) {
        search.countNode();
        search.game.make(move);
        int value = -search.game.evaluate();
        search.game.unmake(move);
        return value;
    }

    private int searchChild(int move, int depthLeft, int low, int high, Kind expected) {
        search.game.make(move);
        int value = search.value(new Node(search, this, expected, ply + 1, move, depthLeft, -high, -low));
        search.game.unmake(move);
        return value == Score.NONE ? Score.NONE : -value;
    }
}
