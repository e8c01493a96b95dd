package robusta.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;

class SanTest {
    private static final String BUSY = "r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R w KQkq d6 0 12";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            castling with zeros        |                                   | 0-0-0    | O-O-O
            castling with long dashes  |                                   | O–O      | O-O
            castling in coordinates    |                                   | e1g1     | O-O
            promotion without a sign   |                                   | b8Q      | b8=Q+
            promotion in lower case    |                                   | bxa8=n   | bxa8=N
            promotion in coordinates   |                                   | b7b8r    | b8=R+
            en passant spelt out       |                                   | exd6e.p. | exd6
            long algebraic             |                                   | Nc3-e4   | Nce4
            a figurine                 |                                   | ♘f5      | Nf5
            no capture sign, false one |                                   | Nd5+!?   | Nxd5
            a null move                |                                   | Z0       | --
            twins on a file            | 7k/8/8/R7/8/8/8/R3K3 w - -        | a1a3     | R1a3
            three queens               | 8/7k/8/8/Q7/8/8/Q2QK3 w - -       | a1d4     | Qa1d4
            a pinned twin is no rival  | 4r2k/8/8/8/8/8/4N3/1N2K3 w - -    | Nbc3     | Nc3
            bishop, not the b-pawn     | 7k/8/8/8/8/2n5/1P1B4/4K3 w - -    | B2c3     | Bxc3+
            mate                       | 7k/8/6K1/8/8/8/8/R7 w - -         | Ra8      | Ra8#
            Chess960, the king stays   | k7/8/8/8/8/8/8/6KR w H -          | O-O      | O-O
            """)
    void readsLooselyAndWritesStrictly(String guards, String fen, String text, String standard) {
        Position position = Fen.parse(fen == null ? BUSY : fen);
        assertEquals(standard, San.format(position, San.parse(position, text)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Ne4   | could be Nce4 or Nge4
            b8    | does not say what the pawn becomes
            d6    | is not a legal move
            e6=Q  | is not a legal move
            hello | is not a move
            """)
    void refusesWithTheCause(String text, String cause) {
        String message = assertThrows(NotationException.class, () -> San.parse(Fen.parse(BUSY), text))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void numbersALineThatBlackBegins() {
        PgnGame game = Texts.readGame("[FEN \"7k/8/8/8/8/8/8/R3K3 b - - 0 12\"] Kg7 Ra7 Kg6");
        assertEquals("12... Kg7 13. Ra7+ Kg6", San.formatLine(game.start(), game.moves()));
    }
}
