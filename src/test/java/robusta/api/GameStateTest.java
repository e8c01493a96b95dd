package robusta.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameStateTest {
    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
        6k1/5ppp/8/8/8/8/8/R3K3 w          | Ra7                             | IN_PROGRESS           | *
        6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80 | Ra8                            | CHECKMATE             | 1-0
        r3k3/8/8/8/8/8/5PPP/6K1 b          | Ra1                             | CHECKMATE             | 0-1
        k7/8/8/2Q5/8/8/8/4K3 w             | Qc7                             | STALEMATE             | 1/2-1/2
        k7/1Q6/8/8/8/8/8/4KB2 b            | Kxb7                            | INSUFFICIENT_MATERIAL | 1/2-1/2
        6k1/5ppp/8/8/8/8/8/R3K3 w          | Rb1 Kh8 Ra1 Kg8 Rb1 Kh8 Ra1 Kg8 | REPETITION            | 1/2-1/2
        6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80 | Ra7                            | FIFTY_MOVES           | 1/2-1/2
        """)
    void tellsHowAGameStands(String fen, String moves, GameStatus status, String result) {
        GameState game = GameState.of(fen).playSan(moves.split(" ", -1));
        assertEquals(status, game.status());
        assertEquals(result, game.result());
        assertFalse(game.undo().status().isOver());
    }

    @Test
    void fenStaysWhereTheGameBegan() {
        GameState game = GameState.START.playSan("e4", "f5", "Qh5+");
        assertEquals(GameState.START.fen(), game.fen());
        assertEquals("rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2", game.currentFen());
        assertEquals(List.of("e2e4", "f7f5", "d1h5"), game.moves());
        assertEquals(Side.BLACK, game.sideToMove());
        assertTrue(game.inCheck());
        assertEquals(List.of("g7g6"), game.legalMoves());
        assertEquals(List.of("g6", "Qxg6+"), game.toSan(List.of("g7g6", "h5g6")));
    }

    @Test
    void refusesWhatIsNoMove() {
        assertThrows(IllegalStateException.class, GameState.START::undo);
        for (String text : List.of("Nf6", "--", "", "hello")) {
            assertThrows(IllegalArgumentException.class, () -> GameState.START.playSan(text), text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 | false
        r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 3 17            | false
        1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1       | true
        1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAgb - 0 1       | false
        """)
    void randomGamesSurviveSanFenUndoAndPgn(String fen, boolean chess960) {
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            GameState game = new GameState(fen, List.of(), chess960);
            while (game.moves().size() < 30 && !game.status().isOver()) {
                List<String> moves = game.legalMoves();
                assertEquals(
                        Set.copyOf(moves),
                        Set.copyOf(new GameState(game.currentFen(), List.of(), chess960).legalMoves()));
                String move = moves.get(random.nextInt(moves.size()));
                assertEquals(move, game.fromSan(game.toSan(move)));
                assertEquals(game, game.play(move).undo());
                game = game.play(move);
            }
            String pgn = GameRecord.of(game).toPgn();
            assertEquals(pgn, GameRecord.of(GameRecord.parse(pgn).game()).toPgn());
        }
    }
}
