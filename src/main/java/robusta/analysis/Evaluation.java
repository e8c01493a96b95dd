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

    /** A lead of this many centipawns makes the odds ten to one. */
    private static final double TENFOLD_ODDS = 400;

    /** From a search's score for the side to move. */
    public static Evaluation of(int score, Position position) {
        int sign = position.sideToMove() == Colour.WHITE ? 1 : -1;
        return Score.isMate(score)
                ? new Evaluation(sign * score, Math.abs(Score.movesToMate(score)))
                : new Evaluation(sign * WinChances.centipawns(score, position), NO_MATE);
    }

    boolean isMate() {
        return movesToMate >= 0;
    }

    /** Negative when Black mates. */
    int signedMovesToMate() {
        return Integer.signum(centipawns) * movesToMate;
    }

    /**
     * A person's expected share of the point. The engine's own win model is too steep for that: between engines, two
     * pawns up and a queen up are the same certain win.
     */
    public double expectedScore(int colour) {
        double white = 1 / (1 + Math.pow(10, -centipawns / TENFOLD_ODDS));
        return colour == Colour.WHITE ? white : 1 - white;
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
