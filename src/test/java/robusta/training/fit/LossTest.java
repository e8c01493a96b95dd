package robusta.training.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LossTest {
    @Test
    void takingAWholeArmyForARookCostsMoreThanHalfAPawnInALevelPosition() {
        assertTrue(Loss.of(4, 12) > Loss.of(0, 0.3));
    }

    @ParameterizedTest
    @CsvSource({"0.2, -0.5", "4, 12", "-9, -3", "1, Infinity", "1, -Infinity"})
    void theSlopeIsTheDerivative(double output, double target) {
        double step = 1e-6;
        double numerical = (Loss.of(output + step, target) - Loss.of(output - step, target)) / (2 * step);
        assertEquals(numerical, Loss.slope(output, target), 1e-8);
    }
}
