package robusta.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.api.GameState;
import robusta.api.Side;

class GameClockTest {
    private long seconds;

    private GameClock clock(String text) {
        return GameClock.parse(text, () -> TimeUnit.SECONDS.toNanos(seconds));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        10+5  ; 600+5
        3 | 2 ; 180+2
        5     ; 300
        0,5+0 ; 30
        """)
    void readsMinutesAndSeconds(String typed, String timeControl) {
        assertEquals(timeControl, clock(typed).timeControl());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0+5", "-1", "ten", "10+", "99999999999999999999"})
    void refusesAnythingElse(String typed) {
        assertThrows(IllegalArgumentException.class, () -> clock(typed));
    }

    @Test
    void chargesTheMoverAndAddsTheIncrementOnlyInTime() {
        GameClock clock = clock("1+5");
        clock.start(Side.WHITE);
        seconds += 10;
        clock.start(Side.WHITE); // as after a mistyped move
        seconds += 10;
        assertTrue(clock.press());
        clock.start(Side.BLACK);
        seconds += 61;
        assertFalse(clock.press());
        assertEquals("0:45 0:00", clock.face(Side.WHITE) + " " + clock.face(Side.BLACK));
    }

    @Test
    void aLoneKingCannotWinOnTime() {
        assertEquals(
                "1/2-1/2",
                Ending.flagFall(GameState.of("4k3/8/8/8/8/8/8/R3K3 w")).result());
        assertEquals(
                "1-0", Ending.flagFall(GameState.of("4k3/8/8/8/8/8/8/R3K3 b")).result());
    }
}
