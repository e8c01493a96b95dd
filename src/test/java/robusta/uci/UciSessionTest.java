package robusta.uci;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class UciSessionTest {
    private static final String MATE_IN_ONE = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w";

    @Test
    void aRefusedPositionIsNeverReplacedByAnother() {
        Dialogue dialogue = Dialogue.of(
                "position startpos moves e2e4 e2e4",
                "ucinewgame",
                "go depth 1",
                MATE_IN_ONE,
                "go depth 1",
                "position startpos" + " ".repeat(1 << 20),
                "go depth 1");
        assertEquals(List.of("0000", "a1a8", "0000"), dialogue.bestMoves());
        assertEquals(
                1,
                dialogue.starting("info string error: 'e2e4' is not a legal move")
                        .size());
        assertEquals(1, dialogue.starting("info string error: a line may be").size());
    }

    @Test
    void aMoveListMayGrowShrinkOrRecover() {
        Dialogue dialogue = Dialogue.of(
                "position startpos moves e2e4 e7e5 g1f3",
                "position startpos moves e2e4 c7c5",
                "d",
                "position startpos moves e2e4 c7c5 g1f3 nonsense",
                "position startpos moves e2e4",
                "d");
        assertEquals(
                List.of(
                        "Fen: rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
                        "Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"),
                dialogue.starting("Fen: "));
    }

    @Test
    void aPositionWithNoMoveHasAScoreAndNoBestMove() {
        Dialogue dialogue = Dialogue.of(
                MATE_IN_ONE + " moves a1a8", "go depth 3", "position fen k7/2Q5/8/8/8/8/8/4K3 b", "go mate 2");
        assertEquals(List.of("info depth 0 score mate 0", "info depth 0 score cp 0"), dialogue.starting("info depth"));
        assertEquals(List.of("(none)", "(none)"), dialogue.bestMoves());
    }

    @Test
    void theEndOfInputStopsOnlySearchesThatWouldNeverEnd() {
        Dialogue dialogue = Dialogue.of(MATE_IN_ONE, "go infinite", "go ponder wtime 9999999", "go", "go depth 4");
        assertEquals(List.of("a1a8", "a1a8", "a1a8", "a1a8"), dialogue.bestMoves());
        assertTrue(dialogue.lines().get(dialogue.lines().size() - 2).startsWith("info depth 4 "));
    }

    @Test
    void optionsShapeTheOutput() {
        Dialogue dialogue = Dialogue.of(
                "position fen 4k3/8/8/8/8/8/8/4K2R w K",
                "go searchmoves e1h1 depth 1",
                "setoption name uci_chess960 value TRUE",
                "go depth 1 searchmoves e1g1",
                "setoption  name UCI_ShowWDL\tvalue true",
                MATE_IN_ONE,
                "go depth 1");
        assertEquals(List.of("e1g1", "e1h1", "a1a8"), dialogue.bestMoves());
        String last = dialogue.starting("info depth").get(2);
        assertTrue(last.matches(".* score mate 1 wdl 1000 0 0 nodes \\d+ .* pv a1a8"), last);
    }

    @Test
    void perftListsEveryMoveAndGivesNoBestMove() {
        Dialogue dialogue = Dialogue.of("go perft 3", "go perft 0");
        assertEquals(List.of("e2e4: 600"), dialogue.starting("e2e4"));
        assertEquals(List.of("Nodes searched: 8902"), dialogue.starting("Nodes"));
        assertEquals(List.of(), dialogue.bestMoves());
        assertEquals(1, dialogue.errors().size());
    }

    @Test
    void benchCountsTheSameEachTime() {
        List<String> totals = Dialogue.of("bench 1", "setoption name MultiPV value 2", "bench 1").lines().stream()
                .filter(line -> line.matches("[1-9]\\d* nodes \\d+ nps"))
                .map(line -> line.split(" ", -1)[0])
                .toList();
        assertEquals(List.of(totals.get(0), totals.get(0)), totals);
    }

    @Test
    void theDebugLogKeepsWhatTheFileHeldAndShowsBothSides(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("two  spaces.log"), "earlier\n");
        Dialogue dialogue = Dialogue.of(
                "setoption name Debug Log File value " + file,
                "setoption name Debug Log File value " + folder,
                "isready",
                "setoption name Debug Log File value <empty>",
                "d");
        String log = Files.readString(file);
        assertEquals(1, dialogue.errors().size());
        assertTrue(log.startsWith("earlier\n") && log.contains(">> isready") && log.contains("<< readyok"), log);
        assertFalse(log.contains("Fen:"), log);
    }

    @Test
    void theManualListsEveryOption() throws IOException {
        String manual = Files.readString(Path.of("docs/uci.md"));
        for (String line : UciOptions.declarations()) {
            String name = line.substring("option name ".length(), line.indexOf(" type "));
            assertTrue(manual.contains("| `" + name + "` |"), name);
        }
    }
}
