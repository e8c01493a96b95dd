package robusta.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.io.TextInput;

/** Each file stands for one way in which people and their programs bend PGN. */
class SavedGamesTest {
    private static Path file(String name) {
        return Path.of("src/test/resources/saved", name + ".pgn");
    }

    private static String summary(List<PgnEntry> entries) {
        return entries.stream()
                .map(entry -> entry instanceof PgnGame game
                        ? game.moves().length + " " + game.result()
                        : entry.getClass().getSimpleName())
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            double-forfeit          | 0 0-0, 6 0-0 | Bc5 0-0
            forfeit                 | 0 +/-        | [Result "+/-"]
            no-results              | 4 *, 4 *     | 1. d4 d5
            bye                     | 0 1-0, 4 0-1 | Qh4#
            chess960-no-variant-tag | 8 *          | 3. O-O O-O
            diagram-mark            | 8 *          | 3. e5 $220 Bf5
            bad-variation           | 8 *          | 3. Nd2 Nf5 (a slip of the pen)
            bracketed-title         | Remark, 4 *  | [Club games]
            german-letters          | Unreadable   | 2. Sf3 Sc6
            """)
    void givesItsGamesAndKeepsItsText(String name, String games, String kept) throws IOException {
        List<PgnEntry> entries = Texts.readPgn(TextInput.QUIET.open(file(name)));
        assertEquals(games, summary(entries));
        String written = Texts.writePgn(entries);
        assertTrue(written.contains(kept), written);
        assertEquals(written, Texts.writePgn(Texts.readPgn(written)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"From Position", "wild/fr"})
    void chess960GoesByOtherNames(String variant) throws IOException {
        String text = "[Variant \"" + variant + "\"]\n" + Files.readString(file("chess960-no-variant-tag"));
        assertEquals("8 *", summary(Texts.readPgn(text)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"windows-1250, Hráč Šťastný", "windows-1251, Игрок Первый"})
    void aLegacyEncodingIsRightOnceNamed(String encoding, String white) throws IOException {
        List<String> doubts = new ArrayList<>();
        List<PgnEntry> entries =
                Texts.readPgn(new TextInput(Charset.forName(encoding), doubts::add).open(file(encoding)));
        assertEquals(white, ((PgnGame) entries.get(0)).tag("White").orElseThrow());
        assertEquals(List.of(), doubts);
        assertEquals("2 *", summary(Texts.readPgn(new TextInput(null, doubts::add).open(file(encoding)))));
        assertTrue(doubts.get(0).contains("--encoding"), doubts::toString);
    }
}
