package robusta.search.job;

import java.util.List;

/** A line of play from the root, never empty, with its {@code Score} and that score's {@code Bound}. */
public record Line(int depth, int selectiveDepth, int score, int bound, List<Integer> moves) {
    public Line {
        moves = List.copyOf(moves);
    }

    public int firstMove() {
        return moves.get(0);
    }
}
