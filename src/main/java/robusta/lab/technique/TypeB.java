package robusta.lab.technique;

import java.util.Arrays;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.lab.core.Moves;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** Shannon's type B: only the few most plausible moves are searched, and fewer the further from the root. */
final class TypeB extends Technique {
    private static final int[] WIDTH_BY_PLY = {8, 6, 5, 4};

    @Override
    public int[] order(Node node, int[] moves) {
        int width = WIDTH_BY_PLY[Math.min(node.ply, WIDTH_BY_PLY.length - 1)];
        if (!fireIf(moves.length > width && !node.position().inCheck())) {
            return moves;
        }
        int[] ranked = Moves.sorted(moves, move -> plausibility(node, move));
        return Moves.filtered(moves, move -> Arrays.stream(ranked, 0, width).anyMatch(kept -> kept == move));
    }

    /** The evaluation after the move, less the piece if the exchange loses it. */
    private static int plausibility(Node node, int move) {
        Position position = node.position();
        int piece = See.value(Piece.type(position.pieceAt(Move.from(move)))) * PAWN / See.value(Piece.PAWN);
        return node.peek(move) - (See.atLeast(position, move, 0) ? 0 : piece);
    }
}
