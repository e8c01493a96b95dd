package robusta.search;

import java.util.Arrays;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.search.params.Params;

/** How far the evaluation has missed the search's score in positions that share pawns, pieces or recent moves. */
final class Corrections {
    private static final int SLOTS = 1 << 14;
    private static final int LIMIT_BITS = 10;
    private static final int MAX_STEP = (1 << LIMIT_BITS) / 4;
    private static final int DEPTH_DIVISOR = 7;

    private static final int PAWNS = 0;
    private static final int OFFICERS = 1; // and 2, by colour
    private static final int MOVES = 3; // and 4, for the pair that reaches further back
    private static final int LAST_MOVE = 5;
    private static final int TABLES = 6;

    // The two movers' entries are adjacent, so a child often finds its parent's cache line.
    private final short[] errors;
    private final Position position;

    Corrections(Position position, short[] errors) {
        this.position = position;
        this.errors = errors;
    }

    /** Threads may share it: an update that a race loses does no harm. */
    static short[] newTable() {
        return new short[TABLES * 2 * SLOTS];
    }

    void clear() {
        Arrays.fill(errors, (short) 0);
    }

    /** What to add to the node's evaluation. */
    int of(Frame node) {
        int officers = errors[officerIndex(Colour.WHITE)] + errors[officerIndex(Colour.BLACK)];
        int moves = errors[lastPairIndex(node)] + (errors[earlierPairIndex(node)] + errors[lastMoveIndex(node)]) / 2;
        int total = errors[pawnIndex()] * Params.CORRECTION_PAWN_WEIGHT.get()
                + officers * Params.CORRECTION_OFFICER_WEIGHT.get()
                + moves * Params.CORRECTION_MOVES_WEIGHT.get();
        return total / (1 << LIMIT_BITS);
    }

    void learn(Frame node, int score, int depth) {
        int step = Math.max(-MAX_STEP, Math.min(MAX_STEP, (score - node.evaluation) * depth / DEPTH_DIVISOR));
        nudge(pawnIndex(), step);
        nudge(officerIndex(Colour.WHITE), step);
        nudge(officerIndex(Colour.BLACK), step);
        nudge(lastMoveIndex(node), step);
        nudge(lastPairIndex(node), step);
        nudge(earlierPairIndex(node), step);
    }

    private void nudge(int index, int step) {
        int old = errors[index];
        errors[index] = (short) (old + step - old * Math.abs(step) / (1 << LIMIT_BITS));
    }

    private int pawnIndex() {
        return index(PAWNS, (int) position.pawnKey());
    }

    private int officerIndex(int colour) {
        return index(OFFICERS + colour, position.officerKey(colour));
    }

    private int lastMoveIndex(Frame node) {
        return index(LAST_MOVE, node.parent.pieceTo);
    }

    private int lastPairIndex(Frame node) {
        return pairIndex(MOVES, node.parent.parent, node.parent);
    }

    private int earlierPairIndex(Frame node) {
        return pairIndex(MOVES + 1, node.parent.parent.parent.parent, node.parent);
    }

    private int pairIndex(int table, Frame first, Frame second) {
        int pair = first.pieceTo * Histories.PIECE_TOS + second.pieceTo;
        return index(table, (pair * 0x9E3779B1) >>> 18);
    }

    private int index(int table, int key) {
        return 2 * (table * SLOTS + (key & (SLOTS - 1))) + position.sideToMove();
    }
}
