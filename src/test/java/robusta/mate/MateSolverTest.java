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

    /** Plain minimax over the rules: whether the attacker mates within so many plies. */
    private static boolean bruteForce(Position position, int plies, boolean attacking) {
        if (plies == 0 || MoveGenerator.count(position) == 0) {
            return !attacking && position.inCheck() && MoveGenerator.count(position) == 0;
        }
        for (int move : MoveGenerator.legalMoves(position)) {
            position.make(move);
            boolean mates = !Draws.isDraw(position) && bruteForce(position, plies - 1, !attacking);
            position.unmake();
            if (mates == attacking) {
                return mates;
            }
        }
        return !attacking;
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
        List<String> starts = List.of(
                "7k/8/5K2/8/8/8/8/R7 w - - %d 80",
                "k7/8/2K5/8/8/7p/8/3R4 w - - %d 80",
                "7k/5P2/5K2/8/8/8/p7/8 w - - %d 80",
                "8/8/8/8/1n6/2k4r/P7/1K6 b - - %d 80",
                "5k2/3p4/8/4PK2/8/8/8/1Q6 w - - %d 80");
        Random random = new Random(5);
        int[] byLength = new int[4];
        for (int i = 0; i < 300; i++) {
            int clock = random.nextBoolean() ? 0 : 88 + random.nextInt(10);
            Position position = Fen.parse(starts.get(i % starts.size()).formatted(clock));
            for (int plies = 2 * random.nextInt(3); plies > 0 && MoveGenerator.count(position) > 0; plies--) {
                int[] moves = MoveGenerator.legalMoves(position);
                position.make(moves[random.nextInt(moves.length)]);
            }
            int shortest = 0;
            for (int moves = 1; moves <= 3 && shortest == 0; moves++) {
                shortest = bruteForce(position, 2 * moves - 1, true) ? moves : 0;
            }
            byLength[shortest]++;
            assertSolved(shortest, position, solve(position, 3, i % 2));
        }
        for (int count : byLength) {
            assertTrue(count >= 10, "the sample must hold mates of every length, and positions with none");
        }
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
