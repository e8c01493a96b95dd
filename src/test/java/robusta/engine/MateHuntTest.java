package robusta.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.score.Score;
import robusta.search.job.Limits;
import robusta.search.job.SearchReport;

class MateHuntTest {
    private final Engine engine = Engines.small();
    private final List<String> notices = Engines.noticesOf(engine);
    private final Position mateInTwo = Fen.parse("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");

    @AfterEach
    void close() {
        engine.close();
    }

    private static Limits mate(int moves) {
        return Limits.NONE.withMateMoves(moves).withSoftNodes(100);
    }

    @Test
    void findsTheShortestMateWithItsWholeLine() {
        SearchReport report = engine.search(mateInTwo, mate(4));
        assertEquals("a1a6", Engines.bestMove(report));
        assertEquals(Score.mateIn(3), report.lines().get(0).score());
        assertEquals(3, report.lines().get(0).moves().size());
        assertEquals(List.of(), notices);
    }

    @Test
    void givesEveryKeyUpToMultiPv() {
        Position cooked = Fen.parse("7k/8/5K2/8/8/8/8/R7 w");
        engine.setMultiPv(4);
        List<String> keys = engine.search(cooked, mate(2)).lines().stream()
                .map(line -> UciMove.format(line.firstMove(), false) + " " + Score.movesToMate(line.score()))
                .sorted()
                .toList();
        assertEquals(List.of("f6f7 2", "f6g6 2"), keys);
        assertEquals(List.of(), notices);
        engine.setMultiPv(1);
        assertEquals(1, engine.search(cooked, mate(2)).lines().size());
    }

    @Test
    void saysWhatItHasProvedAndStillMoves() {
        assertEquals(1, engine.search(mateInTwo, mate(1)).lines().size());
        assertEquals("a1a2", Engines.bestMove(Engines.searchOnly(engine, mateInTwo, mate(2), "a1a2")));
        assertEquals(
                List.of(
                        "proved that there is no mate in 1",
                        "proved that there is no mate in 2 that begins with one of the given moves"),
                notices);
    }

    static Stream<Arguments> otherLimits() {
        return Stream.of(
                arguments("nodes", mate(30).withNodes(2000)),
                arguments("depth", mate(30).withDepth(3)),
                arguments("movetime", mate(30).withMoveMillis(1)),
                arguments("clock", mate(30).withClock(new Limits.Clock(0, 0, 0))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("otherLimits")
    void anotherLimitEndsItWithNoClaimOfProof(String name, Limits limits) {
        assertEquals(1, engine.search(Fen.parse(Fen.START), limits).lines().size());
        assertTrue(notices.get(0).startsWith("stopped before settling mate in 30"), notices.toString());
    }

    @Test
    void obeysStop() {
        SearchReport report = Engines.searchStopped(engine, Fen.parse(Fen.START), mate(30));
        assertEquals(1, report.lines().size());
        assertTrue(notices.get(0).startsWith("stopped"), notices.toString());
    }
}
