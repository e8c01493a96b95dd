package robusta.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineReaderTest {
    private static final List<String> LINES = List.of("1. e4", "", "R\u00e9ti \u2013 Gr\u00fcnfeld");

    private static List<String> read(byte[] bytes) throws IOException {
        List<String> lines = new ArrayList<>();
        try (LineReader reader = LineReader.of("a.txt", new ByteArrayInputStream(bytes))) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                lines.add(line);
                assertEquals("a.txt:" + lines.size(), reader.location());
            }
        }
        return lines;
    }

    private static String refusal(byte[] bytes) {
        return assertThrows(IOException.class, () -> read(bytes)).getMessage();
    }

    @ParameterizedTest(name = "{0}, byte order mark {1}")
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, false",
        "UTF-16LE, true",
        "UTF-16BE, false",
        "UTF-16BE, true",
        "windows-1252, false"
    })
    void readsEveryEncodingWithEveryLineEnding(Charset charset, boolean marked) throws IOException {
        for (String ending : List.of("\n", "\r\n", "\r")) {
            String text = (marked ? "\uFEFF" : "") + String.join(ending, LINES);
            assertEquals(LINES, read(text.getBytes(charset)));
            assertEquals(LINES, read((text + ending).getBytes(charset)));
        }
    }

    @Test
    void readsFilesJoinedFromTwoEncodings() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.write("R\u00e9ti\r\n".getBytes(ISO_8859_1));
        joined.write("\uFEFFR\u00e9ti\n".getBytes(UTF_8));
        assertEquals(List.of("R\u00e9ti", "R\u00e9ti"), read(joined.toByteArray()));
    }

    @Test
    void readsGzipAndRefusesItCutShort() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(String.join("\n", LINES).getBytes(UTF_8));
        }
        assertEquals(LINES, read(packed.toByteArray()));
        assertTrue(refusal(Arrays.copyOf(packed.toByteArray(), 20)).startsWith("a.txt: cannot be read"));
    }

    @Test
    void anEmptyFileHasNoLines() throws IOException {
        assertEquals(List.of(), read(new byte[0]));
    }

    @Test
    void refusesALineJustOverTheLimit() throws IOException {
        String longest = "x".repeat(LineReader.MAX_LINE_LENGTH);
        assertEquals(List.of(longest), read(longest.getBytes(UTF_8)));
        assertEquals("a.txt:2: the line is longer than 1 MiB", refusal(("a\nx" + longest).getBytes(UTF_8)));
    }

    @Test
    void refusesBinaryFilesAndFolders(@TempDir Path folder) {
        assertTrue(refusal(new byte[] {'P', 'K', 3, 4, 0}).startsWith("a.txt:1: this is not a text file"));
        assertEquals(
                folder + ": this is a folder, not a file",
                assertThrows(IOException.class, () -> LineReader.open(folder)).getMessage());
    }

    @Property(seed = "1", tries = 300)
    void anyBytesAreReadOrRefusedByName(@ForAll byte[] bytes) {
        try {
            assertTrue(read(bytes).stream().noneMatch(line -> line.contains("\n") || line.contains("\r")));
        } catch (IOException e) {
            assertTrue(e.getMessage().startsWith("a.txt:"), e.getMessage());
        }
    }
}
