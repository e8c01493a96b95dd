package robusta.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.notation.Fen;
import robusta.testing.Positions;
import robusta.testing.RandomGames;

class DrawsTest {
    private static final String THERE_AND_BACK = "g1f3 g8f6 f3g1 f6g8";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        bare kings                   | 4k3/8/8/8/8/8/8/4K3 w             |      | true
        one knight                   | 4k3/8/8/8/8/8/8/1N2K3 w           |      | true
        one bishop                   | 4k3/8/8/8/8/8/8/2B1K3 w           |      | true
        bishops on one colour        | 4kb2/8/8/8/8/8/8/B1B1K3 w         |      | true
        bishops on both colours      | 2b1k3/8/8/8/8/8/8/2B1K3 w         |      | false
        two knights can mate         | 4k3/8/8/8/8/8/8/1N2K1N1 w         |      | false
        knight against bishop        | 2b1k3/8/8/8/8/8/8/1N2K3 w         |      | false
        one pawn                     | 4k3/8/8/8/8/8/P7/4K3 w            |      | false
        the 99th half-move           | 7k/8/6K1/8/8/8/P7/1R6 w - - 98 90 | b1b2 | false
        the 100th half-move          | 7k/8/6K1/8/8/8/P7/1R6 w - - 99 90 | b1b2 | true
        a check on the 100th         | 7k/8/6K1/8/8/8/P7/1R6 w - - 99 90 | b1h1 | true
        a mate on the 100th stands   | 7k/8/6K1/8/8/8/P7/1R6 w - - 99 90 | b1b8 | false
        a pawn move resets the count | 7k/8/6K1/8/8/8/P7/1R6 w - - 99 90 | a2a3 | false
        """)
    void materialAndTheClock(String guards, String fen, String moves, boolean drawn) {
        assertEquals(drawn, Draws.isDraw(Positions.after(fen, moves)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        the third time                     | start                             | g1f3 g8f6 f3g1 f6g8 | 2
        a clock without history            | r3k3/8/8/8/8/8/8/R3K3 w - - 40 60 | a1b1 a8b8 b1a1 b8a8 | 2
        a lost castling right is a change  | r3k3/8/8/8/8/8/8/R3K3 w Q         | a1b1 a8b8 b1a1 b8a8 | 3
        a lapsed en passant is a change    | 4k3/8/8/3pP3/8/8/8/4K3 w - d6     | e1e2 e8e7 e2e1 e7e8 | 3
        an illegal en passant is no change | 4k3/8/8/K2pP2r/8/8/8/8 w - d6     | a5a4 e8e7 a4a5 e7e8 | 2
        """)
    void repetitionDrawsAfterSoManyRounds(String guards, String fen, String round, int rounds) {
        assertFalse(Draws.isDraw(
                Positions.after(fen, (round + " ").repeat(rounds - 1).strip())));
        assertTrue(
                Draws.isDraw(Positions.after(fen, (round + " ").repeat(rounds).strip())));
    }

    @Test
    void oneRepetitionCountsOnlyBelowTheRoot() {
        Position position = Positions.after("start", THERE_AND_BACK);
        assertTrue(Draws.isRepetition(position, 5));
        assertFalse(Draws.isRepetition(position, 4));
    }

    @Test
    void nullMovesRepeatNothing() {
        Position position = Positions.after("start", THERE_AND_BACK);
        position.makeNull();
        position.makeNull();
        assertFalse(Draws.isRepetition(position, 99));
    }

    @Property(seed = "1", tries = 100)
    void repetitionsAgreeWithTheListOfPositions(@ForAll long seed) {
        List<Long> keys = new ArrayList<>();
        RandomGames.play(seed, position -> {
            int earlier = Collections.frequency(keys, position.key());
            assertEquals(earlier >= 2, Draws.isRepetition(position, 0));
            assertEquals(earlier >= 1, Draws.isRepetition(position, Integer.MAX_VALUE));
            keys.add(position.key());
            boolean canRepeat = false;
            for (int move : MoveGenerator.legalMoves(position)) {
                position.make(move);
                canRepeat |= keys.contains(position.key());
                position.unmake();
            }
            assertEquals(canRepeat, Draws.canRepeat(position, Integer.MAX_VALUE), () -> Fen.format(position));
        });
    }
}
