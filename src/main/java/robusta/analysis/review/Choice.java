package robusta.analysis.review;

import java.util.List;
import java.util.stream.Stream;
import robusta.analysis.Evaluation;
import robusta.chess.Position;
import robusta.score.Score;

/** A line, and its score for the side to move. The line is empty where the game is over. */
record Choice(int score, List<Integer> line) {
    /** The end of a longer line is too lightly searched to be shown, or to rest a claim on. */
    private static final int MAX_PLIES = 14;

    Choice {
        line = line.stream().limit(MAX_PLIES).toList();
    }

    /** The same line one ply earlier, beginning with the move that led to it. */
    Choice after(int move) {
        return new Choice(
                -Score.shiftDistance(score, -1),
                Stream.concat(Stream.of(move), line.stream()).toList());
    }

    int move() {
        return line.get(0);
    }

    /** For the side to move in the position that the line starts from. */
    Outlook outlook(Position position) {
        return Outlook.of(Evaluation.of(score, position), position.sideToMove());
    }
}
