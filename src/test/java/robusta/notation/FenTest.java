package robusta.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Perft;
import robusta.chess.Position;
import robusta.testing.Mutations;
import robusta.testing.RandomGames;

class FenTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        missing counters         | 4k3/8/8/8/8/8/8/4K2R w K -           | 4k3/8/8/8/8/8/8/4K2R w K - 0 1
        board and mover alone    | 4k3/8/8/8/8/8/8/4K2R b               | 4k3/8/8/8/8/8/8/4K2R b - - 0 1
        the board alone          | 4k3/8/8/8/8/8/8/4K2R                 | 4k3/8/8/8/8/8/8/4K2R w - - 0 1
        the board, Black checked | 4k2R/8/8/8/8/8/8/4K3                 | 4k2R/8/8/8/8/8/8/4K3 b - - 0 1
        no-break spaces          | 4k3/8/8/8/8/8/8/4K2R\u00a0b\u202fK    | 4k3/8/8/8/8/8/8/4K2R b K - 0 1
        a PGN tag                | [FEN "4k3/8/8/8/8/8/8/4K2R b K -"]   | 4k3/8/8/8/8/8/8/4K2R b K - 0 1
        a tag after a shell      | [FEN 4k3/8/8/8/8/8/8/4K2R b K -]     | 4k3/8/8/8/8/8/8/4K2R b K - 0 1
        a label and quotes       | FEN: “4k3/8/8/8/8/8/8/4K2R b K -”    | 4k3/8/8/8/8/8/8/4K2R b K - 0 1
        move number 0            | 4k3/8/8/8/8/8/8/4K2R w - - 3 0       | 4k3/8/8/8/8/8/8/4K2R w - - 3 1
        extra spaces             | ' 4k3/8/8/8/8/8/8/4K2R  w  K - 3 9 ' | 4k3/8/8/8/8/8/8/4K2R w K - 3 9
        rights with no rook      | 4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1    | 4k3/8/8/8/8/8/8/4K2R w K - 0 1
        rights with a moved king | 4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1     | 4k3/8/8/8/8/8/8/R2K3R w - - 0 1
        rights with a moved rook | 4k3/8/8/8/8/8/8/4K1R1 w K - 0 1      | 4k3/8/8/8/8/8/8/4K1R1 w - - 0 1
        rights in any order      | r3k3/8/8/8/8/8/8/R3K2R w qQKK - 0 1  | r3k3/8/8/8/8/8/8/R3K2R w KQq - 0 1
        en passant, no victim    | 4k3/8/8/4P3/8/8/8/4K3 w - d6 0 1     | 4k3/8/8/4P3/8/8/8/4K3 w - - 0 1
        en passant, no capturer  | 4k3/8/8/3p4/8/8/8/4K3 w - d6 0 1     | 4k3/8/8/3p4/8/8/8/4K3 w - - 0 1
        en passant, wrong rank   | 4k3/8/8/3pP3/8/8/8/4K3 w - d3 0 1    | 4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1
        en passant, square taken | 4k3/8/3n4/3pP3/8/8/8/4K3 w - d6 0 1  | 4k3/8/3n4/3pP3/8/8/8/4K3 w - - 0 1
        """)
    void repairsHarmlessSlips(String guards, String fen, String repaired) {
        assertEquals(repaired, Fen.format(Fen.parse(fen)));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        ""                                        | six fields
        1. e4 e5                                  | six fields
        4k3/8/8/8/8/8/8/4K3 w - - 0 1 e2e4        | six fields
        4k3/8/8/8/8/8/4K3 w                       | 7 ranks
        4k4/8/8/8/8/8/8/4K3 w                     | rank 8 has 9 squares
        4k3/8/8/8/8/8/7/4K3 w                     | rank 2 has 7 squares
        4k3/8/8/8/8/8/8/4K2X w                    | 'X' on rank 1
        4k3/8/8/8/8/8/8/4K3 x                     | side to move
        8/8/8/8/8/8/8/4K3 w                       | Black has 0 kings
        4k3/8/8/8/8/8/8/K3K3 w                    | White has 2 kings
        P3k3/8/8/8/8/8/8/4K3 w                    | pawn stands on a8
        4k3/8/8/8/8/8/4R3/4K3 w                   | Black is in check
        8/8/8/8/8/8/4k3/4K3 b                     | White is in check
        4k3/8/8/8/8/8/8/4K3 w Z                   | castling rights 'Z'
        4k3/8/8/8/8/8/8/4K3 w - e9                | en-passant field
        4k3/8/8/8/8/8/8/4K3 w - - -1 1            | half-move clock
        4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999   | move number
        """)
    void refusesTheRestAndSaysWhy(String fen, String cause) {
        String message =
                assertThrows(NotationException.class, () -> Fen.parse(fen)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        standard        | r3k2r/8/8/8/8/8/8/R3K2R  | KQkq | HAha
        outermost rooks | 4k3/8/8/8/8/8/8/1RK2RR1  | KQ   | GB
        an inner rook   | 4k3/8/8/8/8/8/8/1RK2RR1  | FQ   | FB
        double Chess960 | rk5r/8/8/8/8/8/8/4RKR1   | KQkq | GEha
        """)
    void xFenAndShredderFenNameTheSameRooks(String guards, String board, String xRights, String fileRights) {
        String xFen = board + " w " + xRights + " - 0 1";
        String shredder = board + " w " + fileRights + " - 0 1";
        assertEquals(shredder, Fen.format(Fen.parse(xFen, true), true));
        assertEquals(xFen, Fen.format(Fen.parse(shredder)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        a shuffled array     | bqrbnkrn/pppppppp/8/8/8/8/PPPPPPPP/BQRBNKRN | KQkq | GCgc
        two different arrays | rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/BQRBNKRN | KQkq | GCca
        kings that face      | 1r3kr1/8/8/8/8/8/8/1R3KR1                   | KQk  | GBg
        stale after castling | r4rk1/8/8/8/8/8/8/R4RK1                     | KQkq | -
        a king that walked   | r3k2r/8/8/8/8/8/8/R2K3R                     | KQkq | ha
        """)
    void castlingRightsShowChess960UnlessTheyAreStale(String guards, String board, String rights, String rooks) {
        assertEquals(board + " w " + rooks + " - 0 1", Fen.format(Fen.parseEither(board + " w " + rights), true));
    }

    @Property(seed = "1", tries = 40)
    void roundTrips(@ForAll long seed, @ForAll boolean shredder) {
        RandomGames.play(seed, position -> {
            Position read = Fen.parse(Fen.format(position, shredder), true);
            assertEquals(position.key(), read.key());
            assertEquals(Fen.format(position, true), Fen.format(read, true));
        });
    }

    @Property(seed = "2", tries = 200)
    void aMutatedFenIsRefusedOrPlayable(@ForAll long seed, @ForAll boolean chess960) {
        String fen = Fen.format(RandomGames.position(seed), chess960);
        for (int i = 0; i < 50; i++) {
            assertRefusedOrPlayable(Mutations.mutate(fen, seed + i), chess960);
        }
    }

    @Property(seed = "3", tries = 200)
    void anyTextIsRefusedOrPlayable(@ForAll String text) {
        assertRefusedOrPlayable(text, false);
    }

    private static void assertRefusedOrPlayable(String text, boolean chess960) {
        Position position;
        try {
            position = Fen.parse(text, chess960);
        } catch (NotationException refusal) {
            assertFalse(refusal.getMessage().isBlank());
            return;
        }
        assertEquals(Perft.count(position, 2), Perft.count(Fen.parse(Fen.format(position, true)), 2), text);
    }
}
