package robusta.lab;

import robusta.chess.Piece;
import robusta.chess.See;
import robusta.search.Score;

/** Quiescence skips a capture that would stay below alpha even if the victim came free, with a margin on top. */
final class Delta extends Technique {
    private static final int MARGIN = 2 * PAWN;

    @Override
    int[] horizonMoves(Node node, int[] moves) {
        if (Score.isDecisive(node.alpha)) {
            return moves;
        }
        return Moves.filtered(moves, move -> {
            int gain = See.gain(node.position(), move) * PAWN / See.value(Piece.PAWN);
            return !fireIf(node.evaluation() + gain + MARGIN <= node.alpha);
        });
    }
}
