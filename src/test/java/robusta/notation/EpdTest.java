package robusta.notation;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.io.LineReader;

class EpdTest {
    private static final String BOARD = "7k/8/6K1/8/8/8/8/R7 w - -";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a semicolon in a name  | bm Ra8#; id "a; b";   | bm Ra8#; id "a; b";
            no last semicolon      | bm Ra8 Ra7            | bm Ra8 Ra7;
            commas                 | bm Ra8, Ra7;          | bm Ra8 Ra7;
            counters               | 3 40 dm 1             | 3 40 dm 1;
            counters as operations | hmvc 3; fmvn 40;      | 3 40 hmvc 3; fmvn 40;
            a leading semicolon    | ; bm #1;;             | bm #1;
            curly inside straight  | id a”b; c0 "“c”"      | id "a”b"; c0 "“c”";
            free text              | bm #1; 00:03; dm 1;   | bm #1; dm 1;
            no semicolons          | bm Ra8 id x dm 1      | bm Ra8; id "x"; dm 1;
            c4 is a move           | bm Ra8 c4 c1 "x" dm 1 | bm Ra8 c4; c1 "x"; dm 1;
            capitals               | BM Ra8; ID "x"; C1 y  | bm Ra8; id "x"; c1 "y";
            prose holds no opcode  | id I am; c0 so am I   | id "I" "am"; c0 "so" "am" "I";
            curly quotes           | id “one two”          | id "one two";
            """)
    void readsLooselyAndWritesStrictly(String guards, String operations, String standard) {
        assertEquals(BOARD + " " + standard, Epd.parse(BOARD + " " + operations).format());
    }

    @Test
    void passesOverWhatIsNoPositionAndGoesOnAfterBadLines() throws IOException {
        String text = "Suite of 1/2/2026\r\n\r\n" + BOARD + " id \"open\n# note\n" + "x".repeat(3 << 20) + "\n" + BOARD
                + " id last\n\n";
        LineReader lines = Texts.lines(text.getBytes(UTF_16));
        EpdReader reader = new EpdReader(lines);
        assertEquals(
                "the quotation 'open' is never closed",
                assertThrows(NotationException.class, reader::next).getMessage());
        assertEquals(
                "the line is longer than 1 MiB",
                assertThrows(NotationException.class, reader::next).getMessage());
        assertEquals("test:5", lines.location());
        assertEquals("last", reader.next().text("id"));
        assertNull(reader.next());
    }
}
