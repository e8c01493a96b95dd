package robusta.lab;

import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import robusta.search.Score;

/**
 * One change to the plain {@link Search}. A technique overrides the steps that it needs; {@link Score#NONE} is "no
 * opinion". An instance serves one search, on all of its threads.
 */
abstract class Technique {
    /** About what a pawn is worth to the evaluation: the unit of every margin. */
    static final int PAWN = 150;

    private final LongAdder firings = new LongAdder();

    /** Conducts the whole search, and returns its finished root. */
    Optional<Node> conduct(Search search, int depth) {
        return Optional.empty();
    }

    /** The value of a node with no depth left, in place of its evaluation. */
    int atHorizon(Node node) {
        return Score.NONE;
    }

    /** Changes the moves that quiescence tries. */
    int[] horizonMoves(Node node, int[] moves) {
        return moves;
    }

    /** A value for the node that takes no search. */
    int settle(Node node) {
        return Score.NONE;
    }

    /** A value for the node from a cheaper search. */
    int probe(Node node) {
        return Score.NONE;
    }

    /** The moves to try, the first first. */
    int[] order(Node node, int[] moves) {
        return moves;
    }

    /** Deals with all the moves from {@code node.index} on, or returns false. */
    boolean takesOver(Node node) {
        return false;
    }

    boolean skips(Node node, int move) {
        return false;
    }

    /** Whether the move is searched a ply deeper. */
    boolean extendsMove(Node node, int move) {
        return false;
    }

    /** A value for the move that spares its full search, which would have {@code depth} plies left. */
    int scout(Node node, int move, int depth) {
        return Score.NONE;
    }

    /** Amends the result once the moves are done. */
    void conclude(Node node) {}

    /** Remembers something of a finished node. */
    void learn(Node node) {}

    /** How often the technique has acted. */
    long firings() {
        return firings.sum();
    }

    final boolean fireIf(boolean acts) {
        if (acts) {
            fire();
        }
        return acts;
    }

    final void fire() {
        firings.increment();
    }
}
