package robusta.engine;

import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import robusta.chess.Position;
import robusta.nnue.Network;
import robusta.nnue.PieceNetwork;
import robusta.nnue.Shape;
import robusta.notation.UciMove;
import robusta.search.job.Limits;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

/** Small engines whose network gives every position one value, so that no test leans on the shipped one. */
final class Engines {
    private Engines() {}

    static Network constantNetwork(int value) {
        Shape shape = new Shape(Shape.Inputs.PIECES, Shape.WIDTH_STEP, new byte[Shape.KING_SQUARES], 1);
        ShortBuffer zeros = ShortBuffer.allocate(shape.hiddenWeights() + shape.outputWeights());
        return new PieceNetwork(shape, value, zeros, new int[] {PieceNetwork.TOTAL_ONE});
    }

    static Engine small() {
        return seeded(1);
    }

    static Engine seeded(long seed) {
        return new Engine(1, 1, constantNetwork(0), new SplittableRandom(seed));
    }

    static List<String> noticesOf(Engine engine) {
        List<String> notices = new ArrayList<>();
        engine.onNotice(notices::add);
        return notices;
    }

    static Limits depth(int plies) {
        return Limits.NONE.withDepth(plies);
    }

    static SearchReport searchOnly(Engine engine, Position position, Limits limits, String move) {
        List<Integer> moves = List.of(UciMove.parse(position, move));
        return engine.search(position, limits, new SearchControl(false), moves, SearchListener.SILENT);
    }

    static SearchReport searchStopped(Engine engine, Position position, Limits limits) {
        SearchControl control = new SearchControl(false);
        control.stop();
        return engine.search(position, limits, control, List.of(), SearchListener.SILENT);
    }

    static String bestMove(SearchReport report) {
        return UciMove.format(report.lines().get(0).firstMove(), false);
    }
}
