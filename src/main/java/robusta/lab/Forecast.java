package robusta.lab;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;

/** Estimates minimax's tree without searching it, by Knuth's method: the widths along random lines, multiplied. */
public final class Forecast {
    private static final int LINES = 2000;
    private static final double PATIENCE_SECONDS = 60;

    /** No machine needs a minute for fewer, so their speed is not worth measuring. */
    private static final double FEW_NODES = 1e7;

    private static final int TRIAL_DEPTH = 4;
    private static final int TRIALS = 3;

    private Forecast() {}

    /** Says how long minimax would take, if that is more than a minute. */
    public static Optional<String> minimaxWarning(Lab lab, int depth) {
        double nodes = Arrays.stream(nodesByPly(lab.positions(), depth)).sum();
        if (nodes < FEW_NODES) {
            return Optional.empty();
        }
        double seconds = nodes * secondsPerNode(lab);
        if (seconds < PATIENCE_SECONDS) {
            return Optional.empty();
        }
        return Optional.of(String.format(
                Locale.ROOT,
                "minimax at depth %d will visit about %.1e nodes and take about %s",
                depth,
                nodes,
                duration(seconds)));
    }

    /** The fastest of a few trials, since the first is slowed by the JIT. */
    private static double secondsPerNode(Lab lab) {
        return Stream.generate(() -> lab.search(Plan.of("minimax"), Fen.parse(Fen.START), TRIAL_DEPTH))
                .limit(TRIALS)
                .mapToDouble(trial -> trial.nanos() / 1e9 / trial.nodes())
                .min()
                .orElseThrow();
    }

    /** The estimated number of nodes at each ply from 0 to {@code depth}, over all the positions. */
    public static double[] nodesByPly(List<Position> positions, int depth) {
        SplittableRandom random = new SplittableRandom(1);
        int lines = Math.max(1, LINES / positions.size());
        double[] nodes = new double[depth + 1];
        Position position = new Position();
        for (Position start : positions) {
            for (int line = 0; line < lines; line++) {
                position.copyFrom(start);
                double width = 1.0 / lines;
                for (int ply = 0; ply <= depth && width > 0; ply++) {
                    nodes[ply] += width;
                    int[] moves = MoveGenerator.legalMoves(position);
                    width *= moves.length;
                    if (moves.length > 0) {
                        position.make(moves[random.nextInt(moves.length)]);
                    }
                }
            }
        }
        return nodes;
    }

    static String duration(double seconds) {
        double minutes = seconds / 60;
        double hours = minutes / 60;
        double days = hours / 24;
        double years = days / 365;
        if (years >= 2) {
            return String.format(Locale.ROOT, years < 1e6 ? "%,.0f years" : "%.0e years", years);
        }
        if (days >= 2) {
            return Math.round(days) + " days";
        }
        if (hours >= 2) {
            return Math.round(hours) + " hours";
        }
        return minutes >= 2 ? Math.round(minutes) + " minutes" : Math.round(seconds) + " seconds";
    }
}
