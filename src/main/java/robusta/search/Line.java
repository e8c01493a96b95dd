package robusta.search;

import java.util.List;

/** A line of play from the root, never empty, with its {@link Score} and that score's {@link Bound}. */
public record Line(int depth, int selectiveDepth, int score, int bound, List<Integer> moves) {
    public Line {
        moves = List.copyOf(moves);
    }

    public int firstMove() {
        return moves.get(0);
    }
}
