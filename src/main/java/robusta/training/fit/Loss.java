package robusta.training.fit;

import robusta.chess.Colour;
import robusta.training.data.Samples;

/** The error between expected scores, to the power 2.5: large mistakes cost games, small ones seldom do. */
final class Loss {
    /** The evaluation that a network output of 1.0, one unit of log-odds, stands for. */
    static final int SCALE = 256;

    private Loss() {}

    /** The expected score that a sample teaches: its label's, blended with the game's result if that is known. */
    static float target(Samples samples, int sample, float resultWeight) {
        double expected = sigmoid(samples.score(sample) / (double) SCALE);
        int result = samples.result(sample);
        if (result == Samples.UNKNOWN_RESULT) {
            return (float) expected;
        }
        double points = samples.mover(sample) == Colour.WHITE ? result / 2.0 : 1 - result / 2.0;
        return (float) (expected + resultWeight * (points - expected));
    }

    static double sigmoid(double output) {
        return 1 / (1 + Math.exp(-output));
    }

    static double of(double expected, double target) {
        double miss = Math.abs(expected - target);
        return miss * miss * Math.sqrt(miss);
    }

    /** The derivative of the loss by the output whose sigmoid is {@code expected}. */
    static double slope(double expected, double target) {
        double miss = expected - target;
        return 2.5 * miss * Math.sqrt(Math.abs(miss)) * expected * (1 - expected);
    }
}
