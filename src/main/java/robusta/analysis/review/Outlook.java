package robusta.analysis.review;

import robusta.analysis.Evaluation;
import robusta.chess.Colour;

/**
 * An evaluation from one player's side, on the scale that people know from Lichess.
 *
 * @param centipawns infinite for a mate
 * @param movesToMate negative if no mate is in sight
 */
record Outlook(double centipawns, int movesToMate) {
    // Stockfish's centipawns rise faster than ours at first, and then level off. bench/measure_review.py fits both.
    private static final double STOCKFISH_SLOPE = 1.15;
    private static final double STOCKFISH_LIMIT = 3000;

    /** Lichess's published curve, from games between people: far flatter than any between engines. */
    private static final double LOG_ODDS_A_CENTIPAWN = 0.00368208;

    /** The longest mate that a club player may be expected to see. */
    private static final int SHORT_MATE = 3;

    static Outlook of(Evaluation evaluation, int colour) {
        double lead = colour == Colour.WHITE ? evaluation.centipawns() : -evaluation.centipawns();
        if (evaluation.movesToMate() >= 0) {
            return new Outlook(lead * Double.POSITIVE_INFINITY, evaluation.movesToMate());
        }
        double steep = STOCKFISH_SLOPE * lead;
        return new Outlook(steep / (1 + Math.abs(steep) / STOCKFISH_LIMIT), evaluation.movesToMate());
    }

    /** Winning chances, in points from 0 to 100. */
    static double chances(double centipawns) {
        return 100 / (1 + Math.exp(-LOG_ODDS_A_CENTIPAWN * centipawns));
    }

    double chances() {
        return chances(centipawns);
    }

    boolean mates() {
        return movesToMate >= 0 && centipawns > 0;
    }

    boolean matesSoon() {
        return mates() && movesToMate <= SHORT_MATE;
    }

    boolean isMated() {
        return movesToMate >= 0 && centipawns < 0;
    }
}
