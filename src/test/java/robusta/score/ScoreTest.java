package robusta.score;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreTest {
    @ParameterizedTest
    @ValueSource(ints = {Score.MATE - 20, 20 - Score.MATE, Score.TABLEBASE_WIN - 20, 20 - Score.TABLEBASE_WIN})
    void aWinStaysItsKindHoweverFarItIsShifted(int score) {
        for (int plies = -2 * Score.MAX_PLY; plies <= Score.MAX_PLY; plies++) {
            int shifted = Score.shiftDistance(score, plies);
            assertTrue(Score.isDecisive(shifted) && Math.abs(shifted) <= Score.MATE, "by " + plies);
            assertEquals(Score.isMate(score), Score.isMate(shifted), "by " + plies);
            assertEquals(Score.isWin(score), Score.isWin(shifted), "by " + plies);
        }
    }
}
