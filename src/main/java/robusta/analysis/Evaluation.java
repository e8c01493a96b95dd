package robusta.analysis;

import java.math.BigDecimal;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.score.Score;
import robusta.score.WinChances;

/**
 * A score as people read it: from White's side.
 *
 * @param centipawns for a mate, only its sign counts
 * @param movesToMate 0 if it is mate already, and negative if no mate is in sight
 */
public record Evaluation(int centipawns, int movesToMate) {
    private static final int NO_MATE = -1;

    /** From a search's score for the side to move. */
    public static Evaluation of(int score, Position position) {
        int sign = position.sideToMove() == Colour.WHITE ? 1 : -1;
        return Score.isMate(score)
                ? new Evaluation(sign * score, Math.abs(Score.movesToMate(score)))
                : new Evaluation(sign * WinChances.centipawns(score), NO_MATE);
    }

    boolean isMate() {
        return movesToMate >= 0;
    }

    /** Negative when Black mates. */
    int signedMovesToMate() {
        return Integer.signum(centipawns) * movesToMate;
    }

    /** As {@code [%eval]} has it: {@code 0.35}, {@code -1.20}, {@code #3}, {@code #-2}. */
    public String plain() {
        return isMate()
                ? "#" + signedMovesToMate()
                : BigDecimal.valueOf(centipawns, 2).toPlainString();
    }

    /** As {@link #plain}, with a plus sign for White's lead. */
    public String signed() {
        return (!isMate() && centipawns > 0 ? "+" : "") + plain();
    }
}
