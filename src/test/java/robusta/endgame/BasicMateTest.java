package robusta.endgame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Draws;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.score.Score;
import robusta.search.Searches;
import robusta.search.job.Line;
import robusta.tablebase.Prober;
import robusta.tablebase.Tablebases;
import robusta.testing.Positions;
import robusta.testing.SharedData;

class BasicMateTest {
    @BeforeAll
    static void solve() {
        BasicMate.solveAll();
    }

    private static Stream<Position> positions(String men) {
        return Endings.random(men, "")
                .filter(position -> BasicMate.of(position, winner(position)) != null)
                .limit(3000);
    }

    private static int winner(Position position) {
        return BasicMate.winnerOf(position);
    }

    private static int movesToMate(Position position) {
        return BasicMate.of(position, winner(position)).movesToMate(position, winner(position));
    }

    @Test
    void knowsAMateInOneAndAStalemate() {
        assertEquals(1, movesToMate(Fen.parse("5N1k/5K2/8/6B1/8/8/8/8 w - - 0 1")));
        Position stalemate = Fen.parse("5N1k/5K2/8/6B1/8/8/8/8 b - - 0 1");
        assertEquals(0, MoveGenerator.count(stalemate));
        assertEquals(BasicMate.NO_WIN, movesToMate(stalemate));
    }

    /** Only the mate ends this ending, so Syzygy's distance is the distance to mate, or a ply short of it. */
    @ParameterizedTest
    @ValueSource(strings = {"Q", "R", "BB", "BN"})
    void agreesWithSyzygy(String men) {
        Prober prober = Tablebases.open(SharedData.path("syzygy").toString(), Assertions::fail)
                .newProber();
        positions(men).forEach(position -> {
            int plies = prober.dtz(position);
            int moves = plies > 0 ? plies / 2 + 1 : (1 - plies) / 2;
            assertEquals(moves, movesToMate(position), Fen.format(position));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"Q", "R", "BB", "BN"})
    void theShallowestSearchComesAMoveCloserToMate(String men) {
        positions(men)
                .filter(position -> position.sideToMove() == winner(position) && movesToMate(position) > 1)
                .limit(100)
                .forEach(position -> {
                    int before = movesToMate(position);
                    position.make(Searches.best(position, 1).firstMove());
                    assertEquals(before - 1, movesToMate(position), Fen.format(position));
                });
    }

    @Test
    void aTableIsSolvedInTheBackgroundWhileTheCallerGoesOn() {
        BasicMate rook = new BasicMate(Piece.ROOK, BasicMate.ABSENT);
        synchronized (rook) { // holds up any solver, and would let this thread through
            assertFalse(rook.isReady());
        }
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            while (!rook.isReady()) {
                Thread.sleep(5);
            }
        });
    }

    @Test
    void solvingTakesNoRoomFromTheHashTable() {
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = meter.getCurrentThreadAllocatedBytes();
        new BasicMate(Piece.BISHOP, Piece.BISHOP).solve();
        long bytes = meter.getCurrentThreadAllocatedBytes() - before;
        assertTrue(bytes < 200_000, bytes + " bytes");
    }

    @Test
    void withoutATableTheKingIsDrivenToTheBishopsCorner() {
        int lightCorner = BareKing.evaluate(Fen.parse("k7/8/2K5/8/8/8/8/1BN5 w - - 0 1"));
        int darkCorner = BareKing.evaluate(Fen.parse("7k/8/5K2/8/8/8/8/1BN5 w - - 0 1"));
        assertTrue(lightCorner > darkCorner);
        assertEquals(lightCorner, BareKing.evaluate(Fen.parse("7k/8/5K2/8/8/8/8/5NB1 w - - 0 1")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Q", "R", "BB", "BN"})
    void eitherSideIsToldTheMateAndItsLineAtOnce(String men) {
        positions(men).limit(60).forEach(position -> {
            int moves = movesToMate(position) * (position.sideToMove() == winner(position) ? 1 : -1);
            Line line = Searches.best(position, 1);
            assertEquals(moves, Score.isMate(line.score()) ? Score.movesToMate(line.score()) : line.score());
            assertEquals(moves == 0, line.isDrawn());
            line.moves().forEach(position::make);
            assertEquals(moves != 0, MoveGenerator.isCheckmate(position));
        });
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the move repeats   | k7/7R/1K6/8/8/8/8/8 b - - 0 1  | a8b8 b6c6 b8a8 c6b6 a8b8 b6c6 b8a8
            the reply repeats  | 1k6/7R/1K6/8/8/8/8/8 w - - 0 1 | b6c6 b8a8 c6b6 a8b8 b6c6 b8a8
            a later move would | k7/7R/1K6/8/8/8/8/8 b - - 0 1  | a8b8 b6c6 b8a8 c6b6 a8b8 b6c6 b8a8 c6d6 a8b8 d6d5 b8a8
            """)
    void noDefenceReachesAThirdRepetition(String guards, String fen, String moves) {
        assertMatesEveryDefence(Positions.after(fen, moves), 8);
    }

    private static void assertMatesEveryDefence(Position position, int movesLeft) {
        assertTrue(movesLeft > 0, Fen.format(position));
        position.make(Searches.best(position, 10).firstMove());
        assertFalse(Draws.isDraw(position), Fen.format(position));
        assertTrue(position.inCheck() || MoveGenerator.count(position) > 0, Fen.format(position));
        for (int reply : MoveGenerator.legalMoves(position)) {
            position.make(reply);
            assertFalse(Draws.isDraw(position), Fen.format(position));
            assertMatesEveryDefence(position, movesLeft - 1);
            position.unmake();
        }
        position.unmake();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"just in time, 97, 2", "a ply too late, 98, 0"})
    void aMateMustComeWithinFiftyMoves(String guards, int clock, int moves) {
        Line line = Searches.best(Fen.parse("k7/8/2K5/8/8/8/8/7R w - - " + clock + " 90"), 1);
        assertEquals(moves == 0 ? Score.DRAW : Score.mateIn(2 * moves - 1), line.score());
    }
}
