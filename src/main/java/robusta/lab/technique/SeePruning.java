package robusta.lab.technique;

import robusta.chess.Piece;
import robusta.chess.See;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** Near the leaves, skips the moves that lose the exchange on their square. More depth allows a larger sacrifice. */
final class SeePruning extends Technique {
    private static final int MAX_DEPTH = 3;

    @Override
    public boolean skips(Node node, int move) {
        int allowedLoss = (node.depth - 1) * See.value(Piece.PAWN);
        return fireIf(node.depth <= MAX_DEPTH
                && node.maySkipMoves()
                && !See.atLeast(node.position(), move, -allowedLoss)
                && !node.givesCheck(move));
    }
}
