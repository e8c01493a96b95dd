package robusta.lab.technique;

import robusta.chess.Piece;
import robusta.chess.See;
import robusta.lab.core.Moves;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** Quiescence skips a capture that would stay below alpha even if the victim came free, with a margin on top. */
final class Delta extends Technique {
    private static final int MARGIN = 2 * PAWN;

    @Override
    public int[] horizonMoves(Node node, int[] moves) {
        if (Score.isDecisive(node.alpha)) {
            return moves;
        }
        return Moves.filtered(moves, move -> {
            int gain = See.gain(node.position(), move) * PAWN / See.value(Piece.PAWN);
            return !fireIf(node.evaluation() + gain + MARGIN <= node.alpha);
        });
    }
}
