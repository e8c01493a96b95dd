package robusta.lab.technique;

import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/**
 * Passes the turn. If a reduced search still reaches beta, a real move surely would. That is false in zugzwang, so a
 * side with only pawns never passes, and one with few pieces must confirm the cut with real moves.
 */
final class NullMove extends Technique {
    static final int REDUCTION = 2;

    private static final int MIN_DEPTH = 2;
    private static final int FEW_OFFICERS = 2;

    private final boolean guarded;

    NullMove() {
        this(true);
    }

    /** Without the guards, it shows what they are for. */
    NullMove(boolean guarded) {
        this.guarded = guarded;
    }

    @Override
    public int probe(Node node) {
        return node.kind == Node.Kind.CUT && cuts(node, REDUCTION) ? node.beta : Score.NONE;
    }

    boolean cuts(Node node, int reduction) {
        if (node.depth < MIN_DEPTH || !node.mayGuess() || node.lastMove == Move.NONE || node.evaluation() < node.beta) {
            return false;
        }
        int officers = officers(node.position());
        if ((guarded && officers == 0) || node.test(Move.NONE, node.depth - 1 - reduction, node.beta) < node.beta) {
            return false;
        }
        boolean mustConfirm = guarded && officers <= FEW_OFFICERS;
        return fireIf(!mustConfirm || node.testShallow(Math.max(1, node.depth - reduction), node.beta) >= node.beta);
    }

    /** The mover's pieces other than king and pawns. */
    static int officers(Position position) {
        return Long.bitCount(position.ofColour(position.sideToMove()) & ~position.ofType(Piece.PAWN)) - 1;
    }
}
