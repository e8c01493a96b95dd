package robusta.testing;

import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Random;
import robusta.nnue.ByteRows;
import robusta.nnue.PieceNetwork;
import robusta.nnue.Shape;
import robusta.nnue.SmallLayers;
import robusta.nnue.ThreatNetwork;

/** Networks for tests that must not depend on the shipped one. */
public final class Networks {
    private Networks() {}

    /** A narrow network with five irregular king zones, and hidden weights of up to {@code spread} either way. */
    public static PieceNetwork random(long seed, int spread) {
        Random random = new Random(seed);
        Shape shape = shape(Shape.Inputs.PIECES, Shape.WIDTH_STEP);
        short[] weights = new short[shape.hiddenWeights() + shape.outputWeights()];
        for (int i = 0; i < weights.length; i++) {
            int limit = i < shape.hiddenWeights() ? spread : PieceNetwork.MAX_OUTPUT_WEIGHT;
            weights[i] = (short) (random.nextInt(2 * limit + 1) - limit);
        }
        return new PieceNetwork(
                shape,
                128,
                ShortBuffer.wrap(weights),
                random.ints(8, -PieceNetwork.TOTAL_ONE, PieceNetwork.TOTAL_ONE).toArray());
    }

    /** The same, but with threats and small layers. */
    public static ThreatNetwork withThreats(long seed, int spread) {
        return withThreats(seed, spread, Shape.WIDTH_STEP);
    }

    public static ThreatNetwork withThreats(long seed, int spread, int width) {
        Random random = new Random(seed);
        Shape shape = shape(Shape.Inputs.THREATS, width);
        short[] weights = new short[shape.hiddenShorts() + shape.outputWeights()];
        int reach = Math.min(spread / 2, ByteRows.MAX_WEIGHT - 6);
        for (int i = 0; i < shape.hiddenShorts(); i++) {
            int lift = i < shape.pieceRows() * shape.width() / 2 ? 6 : 0; // so that most sums lie between the clamps
            weights[i] =
                    ByteRows.pack(random.nextInt(-reach, reach + 1) + lift, random.nextInt(-reach, reach + 1) + lift);
        }
        for (int i = shape.hiddenShorts(); i < weights.length; i++) {
            weights[i] = (short) random.nextInt(-spread, spread + 1);
        }
        float[] floats = new float[shape.outputBuckets() * SmallLayers.FLOATS];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) (random.nextGaussian() / 4);
        }
        return new ThreatNetwork(shape, 256, ShortBuffer.wrap(weights), FloatBuffer.wrap(floats));
    }

    private static Shape shape(Shape.Inputs inputs, int width) {
        byte[] zones = new byte[Shape.KING_SQUARES];
        for (int square = 0; square < zones.length; square++) {
            zones[square] = (byte) (square / 2 % 5);
        }
        return new Shape(inputs, width, zones, 8);
    }
}
