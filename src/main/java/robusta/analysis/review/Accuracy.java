package robusta.analysis.review;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import robusta.analysis.Evaluation;

/** A player's accuracy in a game, by the formula that Lichess publishes. docs/review.md sets it out. */
final class Accuracy {
    private static final double CEILING = 1000;

    /** The player's winning chances in each position. */
    private final double[] curve;

    private Accuracy(List<Evaluation> evaluations, int colour) {
        curve = evaluations.stream()
                .mapToDouble(evaluation -> Outlook.of(evaluation, colour).centipawns())
                .map(centipawns -> Outlook.chances(Math.max(-CEILING, Math.min(CEILING, centipawns))))
                .toArray();
    }

    /** From 0 to 100, to one decimal, for the moves at these plies. Empty if there are none. */
    static OptionalDouble of(List<Evaluation> evaluations, int colour, IntStream plies) {
        return new Accuracy(evaluations, colour).over(plies.toArray());
    }

    private OptionalDouble over(int[] plies) {
        if (plies.length == 0) {
            return OptionalDouble.empty();
        }
        double weightedSum = 0;
        double weights = 0;
        double reciprocals = 0;
        for (int ply : plies) {
            double accuracy = ofMove(curve[ply] - curve[ply + 1]);
            double weight = sharpness(ply);
            weightedSum += weight * accuracy;
            weights += weight;
            reciprocals += 1 / Math.max(1, accuracy);
        }
        double blend = (weightedSum / weights + plies.length / reciprocals) / 2;
        return OptionalDouble.of(Math.round(10 * blend) / 10.0);
    }

    private static double ofMove(double pointsLost) {
        return Math.max(0, Math.min(100, 103.1668 * Math.exp(-0.04354 * pointsLost) - 2.1669));
    }

    /** How much the chances swung over the positions that end with this move, so that dull stretches count little. */
    private double sharpness(int ply) {
        int width = Math.max(2, Math.min(8, (curve.length - 1) / 10));
        int start = Math.max(0, ply + 2 - width);
        double mean = Arrays.stream(curve, start, start + width).sum() / width;
        double squares = Arrays.stream(curve, start, start + width)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return Math.max(0.5, Math.min(12, Math.sqrt(squares / width)));
    }
}
