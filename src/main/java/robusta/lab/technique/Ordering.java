package robusta.lab.technique;

import robusta.chess.Move;
import robusta.lab.core.Moves;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/**
 * Tries the likeliest refutation first: the move that was best here before, captures by victim, the ply's two killers,
 * then quiet moves by history. The tables only rank legal moves, so a collision or a race does no harm.
 */
final class Ordering extends Technique {
    private static final int KILLER = 2 * History.LIMIT;
    private static final int CAPTURE = 2 * KILLER;

    private final int[] hashMoves;
    private final int[][] killers = new int[Score.MAX_PLY][2];
    private final History history = new History();

    Ordering(int tableSize) {
        hashMoves = new int[tableSize];
    }

    @Override
    public int[] order(Node node, int[] moves) {
        int hashMove = hashMoves[slot(node)];
        return Moves.sorted(moves, move -> move == hashMove ? Integer.MAX_VALUE : rank(node, move));
    }

    private int rank(Node node, int move) {
        if (Move.isNoisy(move)) {
            return CAPTURE + Moves.victimRank(node.position(), move);
        }
        int[] pair = killers[node.ply];
        return move == pair[0] ? KILLER + 1 : move == pair[1] ? KILLER : history.of(node, move);
    }

    @Override
    public void learn(Node node) {
        if (node.best > node.firstAlpha) {
            hashMoves[slot(node)] = node.bestMove;
        }
        int[] pair = killers[node.ply];
        if (node.isCutOff() && !Move.isNoisy(node.bestMove) && pair[0] != node.bestMove) {
            pair[1] = pair[0];
            pair[0] = node.bestMove;
        }
        history.learn(node);
    }

    private int slot(Node node) {
        return Math.floorMod(node.search.game.key(), hashMoves.length);
    }
}
