package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.chess.MoveGenerator;
import robusta.notation.Fen;
import robusta.testing.CommandResult;

class OpenBenchCommandsTest {
    private static final String PREFIX = "info string genfens ";
    private static final String ENDING = "4k3/pp6/8/8/8/8/PP6/4K3 w - -";

    private static List<String> genfens(String arguments) {
        CommandResult result = Commands.run(GenfensCommand.unpack("genfens " + arguments, "quit"));
        assertEquals(0, result.exitCode(), result.err());
        return result.out().lines().toList();
    }

    @Test
    void genfensPrintsThatManyPlayableOpeningsForASeed() {
        List<String> lines = genfens("3 seed 5 book None ");
        assertEquals(3, lines.size());
        for (String line : lines) {
            assertTrue(line.matches(PREFIX + "(\\S+ ){5}\\d+"), line);
            assertTrue(MoveGenerator.count(Fen.parse(line.substring(PREFIX.length()))) > 0);
        }
        assertEquals(lines, genfens("3 seed 5 book None"));
        assertNotEquals(lines, genfens("3 seed 6 book None"));
    }

    @Test
    void genfensStartsFromTheBook(@TempDir Path folder) throws IOException {
        Path book = Files.writeString(folder.resolve("book.epd"), "4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1\n");
        String line = Commands.run("genfens", "1", "book", book.toString()).out();
        assertEquals(6, Fen.parse(line.substring(PREFIX.length())).pieceCount());
    }

    @Test
    void aBookMayHaveASpaceInItsPathAndCommentsInIt(@TempDir Path folder) throws IOException {
        Path book = Files.writeString(folder.resolve("my seed book.epd"), "# ends\n" + ENDING + " id \"a\";\n; b\n");
        List<String> lines = genfens("1 seed 3 book " + book + " ");
        assertEquals(6, Fen.parse(lines.get(0).substring(PREFIX.length())).pieceCount());
        assertEquals(lines, genfens("1 book \"" + book + "\" seed 3"));
    }

    @Test
    void aLargeBookIsDrawnFromToItsEndAndABadLineIsNamed(@TempDir Path folder) throws IOException {
        Path book = folder.resolve("book.epd");
        Files.writeString(book, (Fen.START + "\n").repeat(40_000) + (ENDING + "\n").repeat(40_000));
        long endings = genfens("30 book " + book).stream()
                .filter(line -> Fen.parse(line.substring(PREFIX.length())).pieceCount() <= 6)
                .count();
        assertTrue(endings >= 8 && endings <= 24, endings + " of 30");
        Files.writeString(book, ENDING + "\n8/8 w\n");
        assertTrue(Commands.run("genfens", "1", "book", book.toString()).err().contains("book.epd:2: the board has"));
    }

    @Test
    void spsaListsParametersButNoSwitches() {
        String all = Commands.run("spsa").out();
        assertTrue(all.lines().allMatch(row -> row.matches("\\w+, int(, -?\\d+){3}(, \\d+\\.\\d+){2}")), all);
        assertTrue(all.contains("FutilityBase, "));
        assertFalse(all.contains("UseNullMove"));
        assertEquals(1, Commands.run("spsa", "futilitybase").out().lines().count());
        assertTrue(Commands.run("spsa", "Contempt").err().contains("no parameter"));
    }
}
