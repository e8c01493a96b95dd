package robusta.lab.technique;

import java.util.Arrays;
import java.util.stream.IntStream;
import robusta.chess.Move;
import robusta.lab.core.Moves;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/** As in the program Bobby: after the captures, quiescence tries the quiet moves whose evaluation beats alpha. */
final class StrategicQuiescence extends Technique {
    @Override
    public int[] horizonMoves(Node node, int[] moves) {
        if (node.depth < 0) { // only on its first ply, since quiet moves, unlike captures, never run out
            return moves;
        }
        int[] promising = Moves.filtered(
                node.search.game.moves(), move -> !Move.isNoisy(move) && fireIf(node.peek(move) > node.alpha));
        return IntStream.concat(Arrays.stream(moves), Arrays.stream(promising)).toArray();
    }
}
