package robusta.search.job;

import java.util.List;
import robusta.chess.Position;
import robusta.score.WinChances;

/**
 * A line of play from the root, never empty, with its {@code Score} and that score's {@code Bound}.
 *
 * @param isDrawn whether the rules or a table prove that the first move draws
 */
public record Line(int depth, int selectiveDepth, int score, int bound, List<Integer> moves, boolean isDrawn) {
    public Line {
        moves = List.copyOf(moves);
    }

    public Line(int depth, int selectiveDepth, int score, int bound, List<Integer> moves) {
        this(depth, selectiveDepth, score, bound, moves, false);
    }

    public int firstMove() {
        return moves.get(0);
    }

    /** The chances of the side to move at the root. */
    public WinChances chances(Position root) {
        return isDrawn ? WinChances.DRAWN : WinChances.of(score, root);
    }
}
