package robusta.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Draws;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.testing.SharedData;

class RootRankingTest {
    private static KeptMoves rank(Prober prober, Position position, boolean fiftyMoveRule) {
        return RootRanking.rank(prober, position, MoveGenerator.legalMoves(position), fiftyMoveRule)
                .orElseThrow();
    }

    private static List<String> names(KeptMoves kept) {
        return Arrays.stream(kept.moves())
                .mapToObj(move -> UciMove.format(move, false))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"KBNk", "Kkbn", "KQkr", "KPkp"})
    void randomChoiceAmongKeptMovesMatesAgainstBestDefence(String men) {
        Prober prober = ProberTest.sharedTables().newProber();
        Random random = new Random(5);
        for (int games = 0; games < 10; ) {
            Position game = RandomEndings.of(men, random.nextInt(70), random);
            int dtz = prober.dtz(game);
            if (dtz <= 0 || dtz + game.halfmoveClock() > 99) {
                continue;
            }
            games++;
            int winner = game.sideToMove();
            String start = Fen.format(game);
            while (MoveGenerator.count(game) > 0) {
                assertFalse(Draws.isDraw(game), start);
                KeptMoves kept = rank(prober, game, true);
                assertTrue(kept.usedDtz() && !kept.searchShouldProbe(), start);
                assertEquals(game.sideToMove() == winner ? Wdl.WIN : Wdl.LOSS, kept.wdl(), start);
                game.make(kept.moves()[random.nextInt(kept.moves().length)]);
            }
            assertTrue(game.inCheck() && game.sideToMove() != winner, start);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            time enough             | 8/8/8/4k3/8/8/8/KBN5 w - - 0 1    | true  |  2
            too late to win         | 8/8/8/4k3/8/8/8/KBN5 w - - 80 99  | true  |  1
            saved by the count      | 8/8/8/4k3/8/8/8/KBN5 b - - 80 99  | true  | -1
            the next move draws     | 8/8/8/4k3/8/8/8/KBN5 w - - 99 99  | true  |  0
            a win without the rule  | 8/8/8/4k3/8/8/8/KBN5 w - - 99 99  | false |  2
            a loss without the rule | 8/8/8/4k3/8/8/8/KBN5 b - - 80 99  | false | -2
            mate on the last ply    | 4k3/8/4K3/8/8/8/8/R7 w - - 99 99  | true  |  2
            a pawn move in time     | 7k/8/8/P7/8/8/8/K7 w - - 99 99    | true  |  2
            """)
    void allowsForTheFiftyMoveCount(String guards, String fen, boolean fiftyMoveRule, int wdl) {
        Prober prober = ProberTest.sharedTables().newProber();
        assertEquals(wdl, rank(prober, Fen.parse(fen), fiftyMoveRule).wdl());
    }

    @Test
    void theLoserTakesAThirdRepetition() {
        Position game = Fen.parse("8/8/8/4k3/8/8/8/KR6 w - - 0 1");
        for (String move : "b1c1 e5e6 c1b1 e6e5 b1c1 e5e6 c1b1".split(" ", -1)) {
            game.make(UciMove.parse(game, move));
        }
        KeptMoves kept = rank(ProberTest.sharedTables().newProber(), game, true);
        assertEquals(List.of("e6e5"), names(kept));
        assertEquals(Wdl.DRAW, kept.wdl());
    }

    @Test
    void ranksOnlyTheCandidates() {
        Position position = Fen.parse("8/8/8/4k3/8/8/8/K2R4 w - - 0 1");
        int[] hangsTheRook = {UciMove.parse(position, "d1d5")};
        KeptMoves kept = RootRanking.rank(ProberTest.sharedTables().newProber(), position, hangsTheRook, true)
                .orElseThrow();
        assertEquals(List.of("d1d5"), names(kept));
        assertEquals(Wdl.DRAW, kept.wdl());
        assertTrue(RootRanking.rank(Tablebases.NONE.newProber(), position, hangsTheRook, true)
                .isEmpty());
    }

    @Test
    void keepsTheResultWithWdlFilesAlone() throws IOException {
        Prober prober = ProberTest.sharedTables().newProber();
        int winsWithoutDtz = 0;
        for (String probe : Files.readAllLines(SharedData.path("syzygy/probes.epd"))) {
            Position position = Fen.parse(probe.substring(0, probe.indexOf(" wdl")));
            int wdl = prober.wdl(position);
            if (position.pieceCount() < 5 || wdl <= Wdl.DRAW) {
                continue;
            }
            KeptMoves kept = rank(prober, position, true);
            assertTrue(kept.wdl() >= wdl, probe);
            assertEquals(Wdl.WIN, rank(prober, position, false).wdl(), probe);
            assertEquals(!kept.usedDtz(), kept.searchShouldProbe(), probe);
            winsWithoutDtz += kept.usedDtz() ? 0 : 1;
            for (int move : kept.moves()) {
                position.make(move);
                assertEquals(-kept.wdl(), prober.wdl(position), probe);
                position.unmake();
            }
        }
        assertTrue(winsWithoutDtz > 0);
    }
}
