package robusta.lab.core;

import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import robusta.score.Score;

/**
 * One change to the plain {@link Search}. A technique overrides the steps that it needs; {@link Score#NONE} is "no
 * opinion". An instance serves one search, on all of its threads.
 */
public abstract class Technique {
    /** About what a pawn is worth to the evaluation: the unit of every margin. */
    public static final int PAWN = 150;

    private final LongAdder firings = new LongAdder();

    /** Conducts the whole search, and returns its finished root. */
    public Optional<Node> conduct(Search search, int depth) {
        return Optional.empty();
    }

    /** The value of a node with no depth left, in place of its evaluation. */
    public int atHorizon(Node node) {
        return Score.NONE;
    }

    /** Changes the moves that quiescence tries. */
    public int[] horizonMoves(Node node, int[] moves) {
        return moves;
    }

    /** A value for the node that takes no search. */
    public int settle(Node node) {
        return Score.NONE;
    }

    /** A value for the node from a cheaper search. */
    public int probe(Node node) {
        return Score.NONE;
    }

    /** The moves to try, the first first. */
    public int[] order(Node node, int[] moves) {
        return moves;
    }

    /** Deals with all the moves from {@code node.index} on, or returns false. */
    public boolean takesOver(Node node) {
        return false;
    }

    public boolean skips(Node node, int move) {
        return false;
    }

    /** Whether the move is searched a ply deeper. */
    public boolean extendsMove(Node node, int move) {
        return false;
    }

    /** A value for the move that spares its full search, which would have {@code depth} plies left. */
    public int scout(Node node, int move, int depth) {
        return Score.NONE;
    }

    /** Amends the result once the moves are done. */
    public void conclude(Node node) {}

    /** Remembers something of a finished node. */
    public void learn(Node node) {}

    /** How often the technique has acted. */
    public long firings() {
        return firings.sum();
    }

    public final boolean fireIf(boolean acts) {
        if (acts) {
            fire();
        }
        return acts;
    }

    public final void fire() {
        firings.increment();
    }
}
