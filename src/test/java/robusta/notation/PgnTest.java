package robusta.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.io.LineReader;
import robusta.io.TextInput;
import robusta.testing.SharedData;

class PgnTest {
    private static final String GOOD_GAME = "[Event \"good\"]\n\n1. d4 { fine } 1-0\n\n";

    /** In the tables, a pilcrow is a line end. */
    private static String lines(String row) {
        return row.replace('¶', '\n');
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tight numbers        | 1.e4 1...e5 2 Nf3 2. ... Nc6          | 1. e4 e5 2. Nf3 Nc6 *
            signs                | 1. e4!? += e5 $2 $17 ½-½              | 1. e4!? $14 e5? $17 1/2-1/2
            notes keep order     | {a} 1. e4 {b} (1. d4 {c}) {d} e5      | { a } 1. e4 { b } (1. d4 { c }) { d } 1... e5 *
            rest-of-line comment | 1. e4 ; plain¶e5 ; a } brace          | 1. e4 { plain } 1... e5 ; a } brace¶*
            comment after result | 1. e4 1-0 {resigns}                   | 1. e4 { resigns } 1-0
            result in variation  | 1. e4 (1. d4 1-0) e5                  | 1. e4 (1. d4 { 1-0 }) 1... e5 *
            result from the tag  | [Result "0-1"] 1. e4                  | [Result "0-1"]¶¶1. e4 0-1
            bare quotes in a tag | [White "A "B" C"][Black "D\\"] *      | [White "A \\"B\\" C"]¶[Black "D\\\\"]¶¶*
            title                | 1. Open 2026¶¶[Round "1"]¶1. e4 *     | % 1. Open 2026¶[Round "1"]¶¶1. e4 *
            comment before tags  | {My games}¶[Round "1"]¶1. e4 *        | % My games¶[Round "1"]¶¶1. e4 *
            games without tags   | 1. e4 1-0 1. d4 0-1                   | 1. e4 1-0¶¶1. d4 0-1
            games without moves  | [Round "1"]¶¶[Round "2"]              | [Round "1"]¶¶*¶¶[Round "2"]¶¶*
            no result, no gap    | 1. e4¶[Round "2"]¶1. d4               | 1. e4 *¶¶[Round "2"]¶¶1. d4 *
            joined marks         | 1. g3D e5N 2. Nf3+= RR Nc6±           | 1. g3 $220 e5 $146 2. Nf3 $14 $145 Nc6 $16 *
            forfeit, then glyph  | [Result "+/-"] 1. e4 +/- {a} e5 +/-   | [Result "+/-"]¶¶1. e4 $16 { a } 1... e5 +/-
            forfeit from the tag | [Result "-/+"]                        | [Result "-/+"]¶¶-/+
            a closing glyph      | [Result "*"] 1. e4 +/-                | [Result "*"]¶¶1. e4 $16 *
            numbers start again  | 1 e4 e5 1 d4¶¶1. c4                   | 1. e4 e5 *¶¶1. d4 *¶¶1. c4 *
            Black's first move   | 1. e4¶¶1. ... e5 (1. ... c5)          | 1. e4 e5 (1... c5) *
            a date twice         | [Site ""][Date ""][Round ""][Date ""] | [Site ""]¶[Date ""]¶[Round ""]¶[Date ""]¶¶*
            a tag in a comment   | 1. e4 {see¶¶[Round "2"]¶there} *      | 1. e4 { see¶¶[Round "2"]¶there } *
            """)
    void readsLooselyAndWritesStrictly(String guards, String text, String standard) {
        assertEquals(lines(standard) + "\n\n", Texts.writePgn(Texts.readPgn(lines(text))));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [Round "1"]¶¶1.e4 e5¶2.Ke3  {x} Nf6 * | test:8: 'Ke3' is not a legal move
            1. e4 {oops¶e5 *                      | test:5: the comment is never closed
            1. e4 (1. d4 e5 *                     | test:5: a variation is never closed
            1. e4 ) e5 *                          | test:5: ')' closes no variation
            1. e4 (1. d5 e5 *                     | test:5: a variation is never closed
            1. e4 e5 2. Cf3 *                     | test:5: 'Cf3' is not a move: its piece letter is not English
            [FEN 8/8/8/8/8/8/8/K6k w]¶¶*          | test:5: '[FEN 8/8/8/8/8/8/8/K6k w]' is not a tag
            [Round "1]¶[Site "x"]¶¶1. e4 *        | test:5: '[Round "1]' is not a tag
            [FEN "8/8 w"]¶¶1. e4 *                | test:5: bad FEN tag: the board has 2 ranks
            [Variant "Atomic"]¶¶1. e4 *           | test:5: the variant 'Atomic' is neither
            1. e4 f5 2. Qh5 -- *                  | test:5: '--' passes while in check
            """)
    void aBadGameIsReportedAndCopiedBetweenGoodOnes(String game, String problem) {
        assertCopied(lines(game), problem);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1. e4 (1. d4 d4 {a} (1... d5)) e5 | 1. e4 { (1. d4 d4 (a) (1... d5)) } 1... e5 * | 'd4' is not a legal move
            1. e4 (1. d4 d5 (or so) 2. c4)    | 1. e4 (1. d4 d5 { (or so) } 2. c4) *         | 'or' is not a move
            {a} (1. d4) 1. e4                 | { a } { (1. d4) } 1. e4 *                    | a variation begins before
            """)
    void aBadVariationIsNamedAndKeptAsAComment(String text, String standard, String cause) throws IOException {
        PgnReader reader = new PgnReader(new LineReader("test", new StringReader(text + " *\n" + GOOD_GAME)));
        assertEquals(standard + "\n\n", Texts.writePgn(List.of(reader.next())));
        assertEquals(1, reader.warnings().size());
        assertTrue(reader.warnings().get(0).startsWith("test:1: " + cause), reader.warnings()::toString);
        reader.next();
        assertEquals(List.of(), reader.warnings());
    }

    @Test
    void zeroZeroIsCastlingUnlessItClosesADoubleForfeit() {
        String start = "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 ";
        assertEquals(6, Texts.readGame(start + "0-0").moves().length);
        assertEquals(7, Texts.readGame(start + "4. 0-0").moves().length);
        assertEquals(8, Texts.readGame(start + "4. 0-0 0-0 0-0").moves().length);
        assertEquals("*", Texts.readGame(start + "0-0").standardResult());
    }

    @Test
    void theLimitsSpoilOnlyTheirOwnGame() {
        assertCopied("1. e4 " + "(1. d4 ".repeat(201) + ")".repeat(201) + " *", "test:5: variations are nested more");
        assertCopied("1. e4 {x" + "é".repeat(1 << 20) + "} *", "test:5: the line is longer than 1 MiB");
        assertCopied("1. e4 {" + ("x".repeat(1023) + "\n").repeat(9000) + "} *", "test:5: the game is longer than");
        Texts.readGame("1. e4 " + "(1. d4 ".repeat(200) + ")".repeat(200));
    }

    private static void assertCopied(String game, String problem) {
        String text = GOOD_GAME + game + "\n\n" + GOOD_GAME;
        List<PgnEntry> entries = Texts.readPgn(text);
        String reported =
                assertInstanceOf(PgnEntry.Unreadable.class, entries.get(1)).problem();
        assertTrue(reported.startsWith(problem), reported);
        assertEquals(Texts.readGame(GOOD_GAME), entries.get(entries.size() - 1));
        assertTrue(text.equals(Texts.writePgn(entries)), "the copy differs");
    }

    @Test
    void aLongGameKeepsItsNumbersAndItsVariations() {
        PgnGame game = Texts.readGame("Nf3 (Nc3) Nf6 Ng1 Ng8 (Nd5)\n".repeat(500));
        assertEquals(2000, game.moves().length);
        assertTrue(Texts.writePgn(List.of(game)).contains("(1000... Nd5)"));
    }

    @Test
    void realFilesGiveTheExpectedGames() throws IOException {
        List<String> table = Files.readAllLines(SharedData.path("pgn/expected.tsv"));
        List<String> expected = table.subList(1, table.size());
        List<String> found = new ArrayList<>();
        for (String file :
                expected.stream().map(row -> row.split("\t", 2)[0]).distinct().toList()) {
            List<PgnEntry> games = Texts.readPgn(TextInput.QUIET.open(SharedData.path("pgn/" + file)));
            assertEquals(games, Texts.readPgn(Texts.writePgn(games)), file);
            for (int i = 0; i < games.size(); i++) {
                found.add(file + "\t" + (i + 1) + "\t" + summary(games.get(i)));
            }
        }
        assertEquals(expected, found);
    }

    private static String summary(PgnEntry entry) {
        PgnGame game = assertInstanceOf(PgnGame.class, entry, entry::toString);
        Replay replay = new Replay(game.start());
        for (int move : game.moves()) {
            replay.play(move);
        }
        return game.moves().length + "\t" + game.result() + "\t" + Fen.format(replay.position());
    }
}
