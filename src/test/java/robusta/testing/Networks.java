package robusta.testing;

import java.nio.ShortBuffer;
import java.util.Random;
import robusta.nnue.Network;
import robusta.nnue.Shape;

/** Networks for tests that must not depend on the shipped one. */
public final class Networks {
    private Networks() {}

    /** A narrow network with five irregular king zones, and hidden weights of up to {@code spread} either way. */
    public static Network random(long seed, int spread) {
        Random random = new Random(seed);
        byte[] zones = new byte[Shape.KING_SQUARES];
        for (int square = 0; square < zones.length; square++) {
            zones[square] = (byte) (square / 2 % 5);
        }
        Shape shape = new Shape(Shape.WIDTH_STEP, zones, 8);
        short[] weights = new short[shape.hiddenWeights() + shape.outputWeights()];
        for (int i = 0; i < weights.length; i++) {
            int limit = i < shape.hiddenWeights() ? spread : Network.MAX_OUTPUT_WEIGHT;
            weights[i] = (short) (random.nextInt(2 * limit + 1) - limit);
        }
        return new Network(
                shape,
                128,
                ShortBuffer.wrap(weights),
                random.ints(8, -Network.TOTAL_ONE, Network.TOTAL_ONE).toArray());
    }
}
