package robusta.api;

import java.util.List;
import java.util.OptionalInt;
import robusta.chess.Position;
import robusta.notation.UciMove;
import robusta.score.Score;
import robusta.score.WinChances;
import robusta.search.job.Line;

/**
 * A line of play, and its value for the side to move.
 *
 * @param moves in coordinates; never empty
 * @param depth the plies searched
 * @param centipawns 100 means even odds of winning; a proven win or loss is about 20,000 or -20,000
 * @param mateIn the moves to a mate if one was found, negative if the mover is mated
 * @param winChance from 0 to 1
 * @param lossChance from 0 to 1
 */
public record Variation(
        List<String> moves, int depth, int centipawns, OptionalInt mateIn, double winChance, double lossChance) {
    private static final double PERMILLE = 1000;

    /** Copies the moves. */
    public Variation {
        moves = List.copyOf(moves);
    }

    static Variation of(Line line, Position root, boolean chess960) {
        WinChances outcome = line.chances(root);
        return new Variation(
                line.moves().stream()
                        .map(move -> UciMove.format(move, chess960))
                        .toList(),
                line.depth(),
                WinChances.centipawns(line.score()),
                Score.isMate(line.score()) ? OptionalInt.of(Score.movesToMate(line.score())) : OptionalInt.empty(),
                outcome.win() / PERMILLE,
                outcome.loss() / PERMILLE);
    }
}
