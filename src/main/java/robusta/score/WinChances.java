package robusta.score;

import robusta.chess.Piece;
import robusta.chess.Position;

/**
 * What a score means for the game, in thousandths for the side to move. The chance of a win is a logistic curve of the
 * score, whose spread depends on the material left. docs/training.md says how they were fitted.
 */
public record WinChances(int win, int draw, int loss) {
    /** A draw that is proven, and no estimate. */
    public static final WinChances DRAWN = new WinChances(0, 1000, 0);

    /** What a tablebase win shows as, less its distance in plies. */
    private static final int TABLEBASE_CENTIPAWNS = 20_000;

    private static final int[] MATERIAL = {1, 3, 3, 5, 9};
    private static final int LEAST_MATERIAL = 14;
    private static final int FULL_MATERIAL = 78;

    /** One value for any material, or every exchange would move the score that people see. */
    private static final double EVEN_ODDS = 168;

    // With the least material, and with all of it.
    private static final double[] SPREAD = {43, 136};

    public static WinChances of(int score, Position position) {
        if (Score.isDecisive(score)) {
            return score > 0 ? new WinChances(1000, 0, 0) : new WinChances(0, 0, 1000);
        }
        if (position.hasDeadMaterial()) {
            return DRAWN;
        }
        int win = winPermille(score, position);
        int loss = winPermille(-score, position);
        return new WinChances(win, 1000 - win - loss, loss);
    }

    /** A score that is no mate, scaled so that +100 means even odds of winning. */
    public static int centipawns(int score) {
        if (Score.isDecisive(score)) {
            return Integer.signum(score) * (TABLEBASE_CENTIPAWNS - (Score.TABLEBASE_WIN - Math.abs(score)));
        }
        return (int) Math.round(100 * score / EVEN_ODDS);
    }

    /** The score that {@link #centipawns} shows as this. */
    public static int scoreOf(double centipawns) {
        return (int) Math.round(centipawns * EVEN_ODDS / 100);
    }

    public WinChances forOpponent() {
        return new WinChances(/* win= */ loss, draw, /* loss= */ win);
    }

    /** The expected share of the point, from 0 to 1. */
    public double expectedScore() {
        return (win + draw / 2.0) / 1000;
    }

    private static int winPermille(int score, Position position) {
        return (int) Math.round(1000 / (1 + Math.exp((EVEN_ODDS - score) / spread(position))));
    }

    private static double spread(Position position) {
        int material = 0;
        for (int type = Piece.PAWN; type < Piece.KING; type++) {
            material += MATERIAL[type] * Long.bitCount(position.ofType(type));
        }
        double fullness = (material - LEAST_MATERIAL) / (double) (FULL_MATERIAL - LEAST_MATERIAL);
        return SPREAD[0] + (SPREAD[1] - SPREAD[0]) * Math.max(0, Math.min(1, fullness));
    }
}
