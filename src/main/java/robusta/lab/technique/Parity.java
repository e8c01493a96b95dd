package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;

/**
 * To overlook a move of our own costs a chance, and to overlook the opponent's costs the game. So the root side's late
 * quiet moves are skipped much sooner than the other side's.
 */
final class Parity extends Technique {
    private static final int MAX_DEPTH = 4;
    private static final int OWN_MOVES_PER_PLY = 4;
    private static final int OPPONENT_MOVES_PER_PLY = 16;

    @Override
    public boolean skips(Node node, int move) {
        int allowed = node.depth * (node.ply % 2 == 0 ? OWN_MOVES_PER_PLY : OPPONENT_MOVES_PER_PLY);
        return fireIf(node.depth <= MAX_DEPTH && node.index >= allowed && node.maySkipMoves() && node.isQuiet(move));
    }
}
