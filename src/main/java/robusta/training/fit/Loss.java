package robusta.training.fit;

import robusta.chess.Colour;
import robusta.training.data.Samples;

/**
 * The error between expected scores, to the power 2.5: large mistakes cost games, small ones seldom do. Outputs and
 * targets are log-odds.
 */
final class Loss {
    /** The evaluation that a network output of 1.0, one unit of log-odds, stands for. */
    static final int SCALE = 256;

    /**
     * The same error on a curve this much flatter is added. Without it, a rook up and a whole army up are both just a sure
     * win, and a network with clamped layers learns to give pieces away.
     */
    private static final double FLATTENING = 0.25;

    private Loss() {}

    /** What a sample teaches: its label, blended as an expected score with the game's result if that is known. */
    static float target(Samples samples, int sample, float resultWeight) {
        double label = samples.score(sample) / (double) SCALE;
        int result = samples.result(sample);
        if (result == Samples.UNKNOWN_RESULT || resultWeight == 0) {
            return (float) label;
        }
        double points = samples.mover(sample) == Colour.WHITE ? result / 2.0 : 1 - result / 2.0;
        double expected = (1 - resultWeight) * sigmoid(label) + resultWeight * points;
        return (float) Math.log(expected / Math.max(0, 1 - expected));
    }

    static double of(double output, double target) {
        return error(output, target) + error(FLATTENING * output, FLATTENING * target);
    }

    /** The derivative of the loss by the output. */
    static double slope(double output, double target) {
        return errorSlope(output, target) + FLATTENING * errorSlope(FLATTENING * output, FLATTENING * target);
    }

    /** Without the flatter curve, as a network of pieces is trained, so that its old checkpoints resume unchanged. */
    static double error(double output, double target) {
        double miss = Math.abs(sigmoid(output) - sigmoid(target));
        return miss * miss * Math.sqrt(miss);
    }

    static double errorSlope(double output, double target) {
        double expected = sigmoid(output);
        double miss = expected - sigmoid(target);
        return 2.5 * miss * Math.sqrt(Math.abs(miss)) * expected * (1 - expected);
    }

    private static double sigmoid(double output) {
        return 1 / (1 + Math.exp(-output));
    }
}
