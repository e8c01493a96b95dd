package robusta.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineReaderTest {
    static List<String> linesOf(LineReader reader) throws IOException {
        List<String> lines = new ArrayList<>();
        try (reader) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                lines.add(line);
                assertEquals(reader.name() + ":" + lines.size(), reader.location());
            }
        }
        return lines;
    }

    private static List<String> read(String text) throws IOException {
        return linesOf(new LineReader("a.txt", new StringReader(text)));
    }

    private static String refusal(String text) {
        return assertThrows(IOException.class, () -> read(text)).getMessage();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\u001a\n\uFEFF", "\0\0\r\n", "\r\0\n\0"})
    void readsEveryLineEnding(String ending) throws IOException {
        List<String> lines = List.of("1. e4", "", "e5");
        assertEquals(lines, read(String.join(ending, lines)));
    }

    @Test
    void anEmptyFileHasNoLines() throws IOException {
        assertEquals(List.of(), read(""));
    }

    @Test
    void refusesALineJustOverTheLimit() throws IOException {
        String longest = "x".repeat(LineReader.MAX_LINE_LENGTH);
        assertEquals(List.of(longest), read(longest));
        assertEquals("a.txt:2: the line is longer than 1 MiB", refusal("a\nx" + longest));
    }

    @Test
    void refusesBinaryData() {
        assertTrue(refusal("ELF\2\1\1\0\0\0\3").startsWith("a.txt:1: this is not a text file"));
    }
}
