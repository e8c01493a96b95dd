package robusta.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.testing.RandomGames;

class UciMoveTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        a plain move               | 4k3/8/8/8/8/8/8/4K2R w K | h1h2  | h1h2  | h1h2
        a promotion in capitals    | 4k3/P7/8/8/8/8/8/4K3 w   | A7A8N | a7a8n | a7a8n
        castling as a king move    | 4k3/8/8/8/8/8/8/4K2R w K | e1g1  | e1g1  | e1h1
        castling as takes rook     | 4k3/8/8/8/8/8/8/4K2R w K | e1h1  | e1g1  | e1h1
        a king step comes first    | 4k3/8/8/8/8/8/8/5K1R w H | f1g1  | f1g1  | f1g1
        castling that looks a step | 4k3/8/8/8/8/8/8/5K1R w H | f1h1  | f1h1  | f1h1
        """)
    void readsAndWrites(String guards, String fen, String text, String standard, String chess960) {
        int move = UciMove.parse(Fen.parse(fen), text);
        assertEquals(standard, UciMove.format(move, false));
        assertEquals(chess960, UciMove.format(move, true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "e1", "0000", "e1e3", "e1e1", "e1g1", "a7a8", "a7a8k", "e1e2q", "i1i2", "a7a8qq"})
    void refusesWhatIsNotALegalMove(String text) {
        Position position = Fen.parse("4k3/P7/8/8/8/8/8/4K2R w - - 0 1");
        assertEquals(Move.NONE, UciMove.find(position, text));
        String message = assertThrows(NotationException.class, () -> UciMove.parse(position, text))
                .getMessage();
        assertTrue(message.startsWith("'" + text + "' is not a legal move"), message);
    }

    @Property(seed = "1", tries = 20)
    void roundTrips(@ForAll long seed, @ForAll boolean chess960) {
        RandomGames.play(seed, position -> {
            for (int move : MoveGenerator.legalMoves(position)) {
                assertEquals(move, UciMove.find(position, UciMove.format(move, chess960)));
            }
        });
    }
}
