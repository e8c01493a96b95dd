package robusta.training.selfplay;

import java.util.Random;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.score.Score;
import robusta.tablebase.Prober;
import robusta.tablebase.Wdl;
import robusta.training.data.Samples;

/** Gives positions the teacher's score, and keeps most of them. For one thread. */
final class Labeller {
    /** Positions more lopsided than this teach little, and are kept the more rarely the more they are. */
    private static final double LOPSIDED_SCORE = 450;

    private static final int LEAST_WON_SCORE = 450;

    final Evaluator teacher;

    private final Prober prober;
    private final Samples samples;
    private final Random random;

    Labeller(Datagen.Settings settings, Samples samples, Random random) {
        this.teacher = settings.teacher().evaluator();
        this.prober = settings.tablebases().newProber();
        this.samples = samples;
        this.random = random;
    }

    void offer(Position position) {
        int score = corrected(position, Score.clampEvaluation(teacher.evaluate(position)));
        if (random.nextDouble() * score * score < LOPSIDED_SCORE * LOPSIDED_SCORE) {
            samples.add(position, score);
        }
    }

    /** A teacher misjudges some small endings: a draw is worth nothing, and a win no less than a clear lead. */
    private int corrected(Position position, int score) {
        return switch (prober.wdl(position)) {
            case Prober.FAILED -> score;
            case Wdl.WIN -> Math.max(score, LEAST_WON_SCORE);
            case Wdl.LOSS -> Math.min(score, -LEAST_WON_SCORE);
            default -> Score.DRAW;
        };
    }
}
