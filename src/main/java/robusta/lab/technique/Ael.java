package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** Heinz's trio: adaptive null move, extended futility and limited razoring. */
final class Ael extends Technique {
    private static final int RAZOR_DEPTH = 3;
    private static final int RAZOR_MARGIN = 9 * PAWN;
    private static final int DEEP = 6;
    private static final int DEEP_IN_ENDING = 8;
    private static final int ENDING_OFFICERS = 2;

    private final NullMove nullMove = new NullMove();
    private final Futility futility = new Futility();
    private final ExtendedFutility extendedFutility = new ExtendedFutility();

    /** Adaptive null move: far from the horizon, the pass is searched a ply less. */
    @Override
    public int probe(Node node) {
        int deep = NullMove.officers(node.position()) <= ENDING_OFFICERS ? DEEP_IN_ENDING : DEEP;
        int reduction = node.depth > deep ? NullMove.REDUCTION + 1 : NullMove.REDUCTION;
        return fireIf(nullMove.cuts(node, reduction)) ? node.beta : Score.NONE;
    }

    @Override
    public boolean skips(Node node, int move) {
        return fireIf(futility.skips(node, move) || extendedFutility.skips(node, move));
    }

    /** Limited razoring: a queen behind with three plies left, the node loses a ply and falls to extended futility. */
    @Override
    public int settle(Node node) {
        if (fireIf(node.depth == RAZOR_DEPTH && node.mayGuess() && node.evaluation() + RAZOR_MARGIN <= node.alpha)) {
            node.depth--;
        }
        return Score.NONE;
    }
}
