package robusta.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.api.GameState;
import robusta.notation.Fen;
import robusta.testing.RandomGames;

class TypedMoveTest {
    private static final GameState GAME = GameState.of("4k3/P7/8/8/8/2p5/1P2P3/RN2KB1R w K - 0 9");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        e4     | e2e4
        E4     | e2e4
        e2 e4  | e2e4
        E2-E4  | e2e4
        9. e4  | e2e4
        9.e4!  | e2e4
        nc3    | b1c3
        NXC3   | b1c3
        bxc3   | b2c3
        bg2    | f1g2
        BG2    | f1g2
        B4     | b2b4
        a8     | a7a8q
        a7a8   | a7a8q
        a8=n   | a7a8n
        """)
    void readsWhatPeopleType(String typed, String move) {
        assertEquals(move, TypedMove.read(GAME, typed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        4k3/8/8/8/8/8/8/R3K3 w     | e5    | 'e5' is not a legal move
        4k3/8/8/8/8/8/8/R3K3 w     | hello | 'hello' is not a move
        4k3/8/8/8/8/8/8/B1B1K3 w   | bb2   | 'Bb2' could be Bab2 or Bcb2
        4k3/8/8/8/8/8/8/R3K3 w     | --    | '--' is a pass, not a move
        """)
    void aRefusalNamesTheCauseWithoutAFen(String fen, String typed, String message) {
        assertEquals(
                message,
                assertThrows(IllegalArgumentException.class, () -> TypedMove.read(GameState.of(fen), typed))
                        .getMessage());
    }

    @Test
    void lowerCaseChangesNoMoveButABishopsThatAPawnCanMakeToo() {
        for (long seed = 0; seed < 30; seed++) {
            GameState game = new GameState(Fen.format(RandomGames.position(seed)), List.of(), true);
            for (String move : game.legalMoves()) {
                String san = game.toSan(move);
                assertEquals(move, TypedMove.read(game, san));
                String lower = TypedMove.read(game, san.toLowerCase(Locale.ROOT));
                assertTrue(lower.equals(move) || (san.startsWith("B") && lower.startsWith("b")), san);
            }
        }
    }
}
