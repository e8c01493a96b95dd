package robusta.training.fit;

import static robusta.nnue.SmallLayers.FIRST_UNITS;

import java.nio.ShortBuffer;
import robusta.nnue.ByteRows;
import robusta.nnue.Shape;
import robusta.nnue.ThreatNetwork;

/** Gives a threat network more units or finer king zones, so that a larger one need not start from nothing. */
public final class Growth {
    private Growth() {}

    /** The result gives the same values. Its new units are random, and nothing listens to them yet. */
    public static ThreatNetwork of(ThreatNetwork small, int width, byte[] kingZones, long seed) {
        Shape old = small.shape();
        Shape shape = new Shape(Shape.Inputs.THREATS, width, kingZones, old.outputBuckets());
        if (width < old.width()) {
            throw new IllegalArgumentException("the width cannot fall from " + old.width() + " to " + width);
        }
        int[] oldZones = enclosingZones(shape, old);
        ThreatNetwork fresh = (ThreatNetwork) Model.random(shape, seed).quantise();
        ShortBuffer weights = ShortBuffer.allocate(shape.hiddenShorts() + shape.outputWeights());
        for (int row = 0; row < shape.rows(); row++) {
            int oldRow = row < shape.pieceRows()
                    ? oldZones[row / Shape.ROWS_PER_ZONE] * Shape.ROWS_PER_ZONE + row % Shape.ROWS_PER_ZONE
                    : row - shape.pieceRows() + old.pieceRows();
            weights.put(small.weightBuffer().slice(oldRow * (old.width() / 2), old.width() / 2));
            for (int unit = old.width() / 2; unit < width / 2; unit++) {
                weights.put(ByteRows.pack(fresh.hiddenWeight(row, unit), fresh.hiddenWeight(row, unit + width / 2)));
            }
        }
        // A view's weights in the first layer lie together, by input, so the new inputs' zeros follow the old ones.
        int viewWeights = FIRST_UNITS * old.width() / 2;
        for (int view = 0; view < 2 * shape.outputBuckets(); view++) {
            weights.position(shape.hiddenShorts() + view * FIRST_UNITS * width / 2)
                    .put(small.weightBuffer().slice(old.hiddenShorts() + view * viewWeights, viewWeights));
        }
        return new ThreatNetwork(shape, small.scale(), weights.rewind(), small.floatBuffer());
    }

    /** For each zone of {@code fine}, the zone of {@code coarse} that holds it. */
    private static int[] enclosingZones(Shape fine, Shape coarse) {
        int[] enclosing = new int[fine.zones()];
        for (int square = 0; square < Shape.KING_SQUARES; square++) {
            enclosing[fine.kingZones()[square]] = coarse.kingZones()[square];
        }
        for (int square = 0; square < Shape.KING_SQUARES; square++) {
            if (enclosing[fine.kingZones()[square]] != coarse.kingZones()[square]) {
                throw new IllegalArgumentException(
                        "the network's " + coarse.zones() + " king zones cannot be split into these " + fine.zones());
            }
        }
        return enclosing;
    }
}
