package robusta.training.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.Shape;
import robusta.nnue.ThreatNetwork;
import robusta.testing.Networks;
import robusta.training.data.MaterialSamples;
import robusta.training.data.Samples;

class GrowthTest {
    private static final ThreatNetwork SMALL = Networks.withThreats(4, 24, 256);
    private static final byte[] EVERY_SQUARE = new byte[Shape.KING_SQUARES];

    static {
        IntStream.range(0, EVERY_SQUARE.length).forEach(square -> EVERY_SQUARE[square] = (byte) square);
    }

    @ParameterizedTest
    @CsvSource({"256, true", "384, false", "512, true"})
    void aGrownNetworkGivesTheSameValues(int width, boolean splitsZones) {
        ThreatNetwork grown = Growth.of(
                SMALL, width, splitsZones ? EVERY_SQUARE : SMALL.shape().kingZones(), 1);
        assertEquals(width, grown.shape().width());
        assertEquals(splitsZones ? 32 : 5, grown.shape().zones());
        Evaluator before = SMALL.evaluator();
        Evaluator after = grown.evaluator();
        Samples samples = MaterialSamples.make(300);
        for (int sample = 0; sample < samples.size(); sample++) {
            Position position = samples.position(sample);
            before.reset(position);
            after.reset(position);
            assertEquals(before.evaluate(position), after.evaluate(position));
        }
    }

    /** A unit that starts at zero gets no gradient through its product. */
    @Test
    void newUnitsDoNotStartAtZero() {
        ThreatNetwork grown = Growth.of(SMALL, 384, SMALL.shape().kingZones(), 1);
        for (int unit : new int[] {128, 191, 320, 383}) {
            assertTrue(IntStream.range(0, 768).anyMatch(row -> grown.hiddenWeight(row, unit) != 0));
        }
    }

    @ParameterizedTest
    @CsvSource({"128, 16, cannot fall from 256 to 128", "256, 4, 5 king zones cannot be split into these 4"})
    void nothingIsThrownAway(int width, int zones, String cause) {
        String message = assertThrows(
                        IllegalArgumentException.class, () -> Growth.of(SMALL, width, KingZones.layout(zones), 1))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }
}
