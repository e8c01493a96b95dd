package robusta.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static robusta.engine.Engines.depth;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.score.Score;
import robusta.search.job.Line;
import robusta.search.job.SearchReport;
import robusta.testing.SharedData;

class SyzygyTest {
    /** Of nine moves, only Kd4 and Ke4 win. */
    private static final String OPPOSITION = "8/8/4k3/8/8/3K4/4P3/8 w - - 0 1";

    private final Engine engine = Engines.small();
    private final List<String> notices = Engines.noticesOf(engine);

    @AfterEach
    void close() {
        engine.close();
    }

    private SearchReport searchWithTables(String fen) {
        engine.setSyzygyPath(SharedData.path("syzygy").toString());
        return engine.search(Fen.parse(fen), depth(1));
    }

    private static List<Integer> scores(SearchReport report) {
        return report.lines().stream().map(Line::score).toList();
    }

    @Test
    void theTablesPickTheMoveAndGiveItsScore() {
        SearchReport report = searchWithTables(OPPOSITION);
        assertTrue(Engines.bestMove(report).matches("d3[de]4"));
        assertEquals(List.of(Score.TABLEBASE_WIN), scores(report));
        assertTrue(report.tablebaseHits() > 0);
    }

    @Test
    void theSearchSeesAWinThatACaptureLeadsTo() {
        engine.setSyzygyPath(SharedData.path("syzygy").toString());
        SearchReport report = engine.search(Fen.parse("8/8/4k3/8/2n5/3K4/4P2P/8 w - - 0 1"), depth(4));
        assertEquals("d3c4", Engines.bestMove(report));
        assertEquals(List.of(Score.TABLEBASE_WIN - 1), scores(report));
        assertTrue(report.tablebaseHits() > 0);
    }

    @Test
    void furtherLinesShowTheWorseResults() {
        engine.setMultiPv(3);
        SearchReport report = searchWithTables(OPPOSITION);
        assertTrue(Engines.bestMove(report).matches("d3[de]4"));
        assertEquals(List.of(Score.TABLEBASE_WIN, Score.TABLEBASE_WIN, 0), scores(report));
    }

    @Test
    void theFiftyMoveRuleSpoilsALateWinUnlessItIsOff() {
        String late = "8/8/8/4k3/8/8/8/KBN5 w - - 90 100";
        assertTrue(scores(searchWithTables(late)).get(0) < 10);
        engine.setSyzygyFiftyMoveRule(false);
        assertEquals(List.of(Score.TABLEBASE_WIN), scores(searchWithTables(late)));
    }

    @Test
    void theProbeLimitAndTheStrengthLimitKeepTheTablesShut() {
        engine.setSyzygyProbeLimit(2);
        assertEquals(0, searchWithTables(OPPOSITION).tablebaseHits());
        engine.setSyzygyProbeLimit(3);
        engine.setLimitStrength(true);
        assertEquals(0, searchWithTables(OPPOSITION).tablebaseHits());
    }

    @Test
    void aMissingFolderIsNamedAndPlayGoesOn() {
        engine.setSyzygyPath("no such folder");
        assertTrue(notices.get(0).contains("no such folder"), notices.toString());
        Position position = Fen.parse(OPPOSITION);
        assertEquals(1, engine.search(position, depth(1)).lines().size());
    }
}
