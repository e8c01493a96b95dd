package robusta.mate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Draws;
import robusta.chess.Legality;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.mate.MateResult.Status;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.notation.UciMove;
import robusta.testing.SharedData;

class MateSolverTest {
    private static MateResult solve(Position position, int maxMoves, int hashMegabytes) {
        return MateSolver.solve(position, maxMoves, MoveGenerator.legalMoves(position), hashMegabytes, nodes -> false);
    }

    /** Checks a result against the length of the shortest mate, 0 meaning none. */
    private static void assertSolved(int mateIn, Position root, MateResult result) {
        String fen = Fen.format(root);
        assertEquals(mateIn == 0 ? Status.NO_MATE : Status.MATE, result.outcome(), fen);
        assertEquals(mateIn, result.mateIn(), fen);
        assertEquals(Math.max(0, 2 * mateIn - 1), result.line().size(), fen);
        Position position = root.copy();
        for (int move : result.line()) {
            assertTrue(Legality.isLegal(position, move), fen);
            position.make(move);
            assertFalse(Draws.isDraw(position), fen);
        }
        assertTrue(mateIn == 0 || (position.inCheck() && MoveGenerator.count(position) == 0), fen);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a quiet key                 | 7k/8/5K2/8/8/8/8/R7 w - - 0 1        | 5 | 2
            too few moves               | 7k/8/5K2/8/8/8/8/R7 w - - 0 1        | 1 | 0
            mate on the hundredth ply   | 7k/8/5K2/8/8/8/8/R7 w - - 97 80      | 5 | 2
            one ply too late            | 7k/8/5K2/8/8/8/8/R7 w - - 98 80      | 5 | 0
            stalemate is no mate        | 7k/5K2/8/6P1/8/8/8/1B6 w - - 0 1     | 1 | 0
            mate by castling            | 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1 | 1 | 1
            mate by underpromotion      | 6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1    | 1 | 1
            already mated               | R3k3/8/4K3/8/8/8/8/8 b - - 0 1       | 3 | 0
            dead material               | 4k3/8/8/8/8/8/8/2B1K3 w - - 0 1      | 99 | 0
            """)
    void followsTheRules(String guards, String fen, int maxMoves, int mateIn) {
        Position position = Fen.parse(fen);
        assertSolved(mateIn, position, solve(position, maxMoves, 1));
    }

    @Test
    void agreesWithBruteForceWhateverTheHistoryCountAndTableSize() {
        Random random = new Random(5);
        int[] byLength = new int[4];
        for (int i = 0; i < 300; i++) {
            Position position = BruteForce.nearMate(i, random);
            int shortest = BruteForce.mateIn(position, 3);
            byLength[shortest]++;
            assertSolved(shortest, position, solve(position, 3, i % 2));
        }
        for (int count : byLength) {
            assertTrue(count >= 10, "the sample must hold mates of every length, and positions with none");
        }
    }

    @ParameterizedTest(name = "up to {0}")
    @CsvSource({"1, 1", "2, 2", "4, 2"})
    void givesTheCookAsWellAsTheKey(int maxKeys, int found) {
        Position position = Fen.parse("7k/8/5K2/8/8/8/8/R7 w - - 0 1");
        MateResult result =
                MateSolver.solve(position, 2, MoveGenerator.legalMoves(position), maxKeys, 1, nodes -> false);
        List<String> lines = result.keys().stream()
                .map(key -> San.formatLine(
                        position, key.line().stream().mapToInt(move -> move).toArray()))
                .distinct()
                .toList();
        assertEquals(found, lines.size());
        assertTrue(List.of("1. Kg6 Kg8 2. Ra8#", "1. Kf7 Kh7 2. Rh1#").containsAll(lines), lines.toString());
    }

    @Test
    void avoidsAThirdRepetition() {
        Position game = Fen.parse("7k/8/6K1/8/8/8/8/R7 b - - 0 1");
        for (String move : "h8g8 g6f6 g8h8 f6g6 h8g8 g6f6 g8h8".split(" ", -1)) {
            game.make(UciMove.parse(game, move));
        }
        int[] repeats = {UciMove.parse(game, "f6g6")};
        assertSolved(0, game, MateSolver.solve(game, 4, repeats, 1, nodes -> false));
        Position fresh = Fen.parse(Fen.format(game));
        MateResult withoutHistory = MateSolver.solve(fresh, 4, repeats, 1, nodes -> false);
        assertSolved(2, fresh, withoutHistory);
        assertEquals(repeats[0], withoutHistory.line().get(0));
    }

    @Test
    void stopsWhenToldAndSaysHowFarItGot() {
        Position start = Fen.parse(Fen.START);
        MateResult result = MateSolver.solve(start, 20, MoveGenerator.legalMoves(start), 1, nodes -> nodes > 5000);
        assertEquals(Status.STOPPED, result.outcome());
        assertEquals(5120, result.nodes());
        assertTrue(solve(start, result.noMateWithin(), 1).nodes() <= result.nodes());
        assertTrue(solve(start, result.noMateWithin() + 1, 1).nodes() > result.nodes());
        assertEquals(List.of(), result.line());
        assertEquals(Fen.START, Fen.format(start));
    }

    @ParameterizedTest
    @CsvSource({"mates-easy.epd, 150", "mates.epd, 33"})
    void solvesEveryComposedMateInUpToFour(String suite, int problems) throws IOException {
        int solved = 0;
        for (String problem : Files.readAllLines(SharedData.path("suites/" + suite))) {
            int mateIn = Integer.parseInt(problem.substring(problem.indexOf('#') + 1, problem.indexOf(';')));
            if (mateIn <= 4) {
                Position position = Fen.parse(problem.substring(0, problem.indexOf(" bm")));
                assertSolved(mateIn, position, solve(position, mateIn + 1, 1));
                solved++;
            }
        }
        assertEquals(problems, solved);
    }
}
