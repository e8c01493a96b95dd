package robusta.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class GameRecordTest {
    private static void assertRefused(String cause, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void writesTheStandardTagsAndTheResultOnTheBoard() {
        GameRecord record = GameRecord.of(GameState.START.playSan("f3", "e5", "g4", "Qh4"))
                .withTag("White", "A \"Fool\"")
                .withTag("Annotator", "B");
        assertEquals("""
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "A \\"Fool\\""]
                [Black "?"]
                [Result "0-1"]
                [Annotator "B"]

                1. f3 e5 2. g4 Qh4# 0-1

                """, record.toPgn());
    }

    @Test
    void keepsTheNotesOfAGameThatItRead() {
        GameRecord record = GameRecord.parse("[White \"A\"]\n\n1. e4 {best} (1. d4) 1... e5 *")
                .withResult("1-0");
        assertEquals(List.of("e2e4", "e7e5"), record.game().moves());
        assertEquals(Map.of("White", "A", "Result", "1-0"), record.tags());
        assertTrue(record.toPgn().endsWith("1. e4 { best } (1. d4) 1... e5 1-0\n\n"), record::toPgn);
    }

    @Test
    void aBadGameSpoilsNoOther() throws IOException {
        String pgn = "My games\n\n1. e4 1-0\n\n1. e5 *\n\n1. d4 0-1\n";
        try (GameReader reader = new GameReader("mine.pgn", new StringReader(pgn))) {
            assertEquals("1-0", reader.next().orElseThrow().result());
            assertRefused("mine.pgn:5: 'e5' is not a legal move", reader::next);
            assertEquals(List.of("d2d4"), reader.next().orElseThrow().game().moves());
            assertEquals(Optional.empty(), reader.next());
        }
    }

    @Test
    void refusesWhatPgnOrAGameCannotHold() {
        GameRecord record = GameRecord.of(GameState.START);
        assertRefused("line break", () -> record.withTag("White", "A\n[Black \"B\"]"));
        assertRefused("not a tag", () -> record.withTag("Two words", "A"));
        assertRefused("not a tag", () -> record.withTag("FEN", "8/8 w"));
        assertRefused("a result is", () -> record.withResult("won"));
        assertRefused("no game", () -> GameRecord.parse(""));
        assertRefused("several games", () -> GameRecord.parse("1. e4 1-0\n\n1. d4 0-1"));
        assertRefused("null move", () -> GameRecord.parse("1. e4 -- 2. d4 *").game());
    }
}
