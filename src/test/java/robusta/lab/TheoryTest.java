package robusta.lab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Perft;
import robusta.chess.Position;
import robusta.lab.core.Order;
import robusta.notation.Fen;

class TheoryTest {
    @ParameterizedTest(name = "b = {0}, d = {1}")
    @CsvSource({"2, 1, 2", "2, 10, 63", "3, 3, 11", "3, 6, 53", "5, 5, 149", "8, 4, 127", "35, 3, 1259"})
    void bestOrderVisitsExactlyTheMinimalTree(int branching, int depth, long leaves) {
        assertEquals(leaves, Math.round(Theory.minimalLeaves(branching, depth)));
        for (long seed = 1; seed <= 5; seed++) {
            assertEquals(leaves, Theory.leaves(branching, depth, Order.BEST, seed));
        }
    }

    @ParameterizedTest(name = "b = {0}, d = {1}")
    @CsvSource({"4, 6", "8, 4", "20, 3"})
    void randomOrderIsNearItsRuleOfThumbAndWorstNearTheWholeTree(int branching, int depth) {
        Theory theory = Theory.measure(branching, depth);
        double rule = Theory.randomLeaves(branching, depth);
        double all = Theory.allLeaves(branching, depth);
        assertTrue(theory.random() > rule / 3 && theory.random() < 3 * rule, theory::toString);
        assertTrue(theory.worst() > 0.75 * all && theory.worst() <= all, theory::toString);
    }

    @Test
    void forecastIsCloseToTheTrueCount() {
        Position position = Fen.parse(Searches.ITALIAN);
        long leaves = Perft.count(position, 4);
        assertEquals(1, Forecast.nodesByPly(List.of(position), 4)[4] / (double) leaves, 0.05);
    }

    @Test
    void onlyAHopelessMinimaxGetsAWarning() {
        try (Lab lab = Searches.lab(Fen.parse(Searches.ITALIAN))) {
            assertEquals(Optional.empty(), Forecast.minimaxWarning(lab, 4));
            String warning = Forecast.minimaxWarning(lab, 12).orElseThrow();
            assertTrue(warning.matches("minimax at depth 12 .* \\d\\.\\de\\+1[89] nodes .* years"), warning);
        }
    }

    @ParameterizedTest
    @CsvSource({"90, 90 seconds", "600, 10 minutes", "18000, 5 hours", "864000, 10 days", "1e8, 3 years"})
    void durationsUseAFittingUnit(double seconds, String text) {
        assertEquals(text, Forecast.duration(seconds));
    }
}
