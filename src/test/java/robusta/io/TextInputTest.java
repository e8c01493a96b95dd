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
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextInputTest {
    private static final List<String> LINES = List.of("1. e4", "", "Réti – Grünfeld");
    private static final String TEXT = String.join("\n", LINES) + "\n";

    private final List<String> doubts = new ArrayList<>();

    private List<String> read(byte[] bytes, Charset encoding) throws IOException {
        return LineReaderTest.linesOf(
                new TextInput(encoding, doubts::add).open("a.txt", new ByteArrayInputStream(bytes)));
    }

    private String refusal(byte[] bytes) {
        return assertThrows(IOException.class, () -> read(bytes, null)).getMessage();
    }

    private static byte[] packed(String format, byte[]... parts) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(format, packed)) {
                out.write(part);
            }
        }
        return packed.toByteArray();
    }

    @ParameterizedTest(name = "{0}, byte order mark {1}")
    @CsvSource({"UTF-8, false, 0", "UTF-8, true, 0", "UTF-16LE, true, 0", "UTF-16BE, true, 0", "windows-1252, false, 1"
    })
    void readsEveryEncodingWithEveryLineEnding(Charset charset, boolean marked, int doubted) throws IOException {
        for (String ending : List.of("\n", "\r\n", "\r")) {
            doubts.clear();
            assertEquals(LINES, read(((marked ? "\uFEFF" : "") + TEXT.replace("\n", ending)).getBytes(charset), null));
            assertEquals(doubted, doubts.size(), doubts::toString);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "windows-1250, Hráč Šťastný",
        "windows-1251, Игрок Первый",
        "KOI8-R, хороший ход",
        "IBM437, Hübner",
        "windows-1252, São João"
    })
    void aLegacyEncodingIsRightWhenNamedAndDoubtedWhenNot(Charset charset, String name) throws IOException {
        assertEquals(List.of(name), read(name.getBytes(charset), charset));
        assertEquals(List.of(), doubts);
        read(name.getBytes(charset), null);
        assertEquals(1, doubts.size());
        assertTrue(doubts.get(0).matches("a\\.txt: .*--encoding.*"), doubts::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void theFirstAccentMayComeLateAndAnywhereInABuffer(Charset charset) throws IOException {
        for (int before = (1 << 19) - 3; before <= 1 << 19; before++) {
            String text = "x".repeat(before) + " Réti";
            assertTrue(List.of(text).equals(read(text.getBytes(charset), null)), "after " + before);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16WithoutAMarkIsDoubtedUnlessNamed(Charset charset) throws IOException {
        assertEquals(LINES, read(TEXT.getBytes(charset), charset));
        assertEquals(List.of(), doubts);
        assertEquals(List.of("1. e4", "e5"), read("1. e4\r\ne5\r\n".getBytes(charset), null));
        assertTrue(doubts.get(0).contains("UTF-16"), doubts::toString);
    }

    @Test
    void lostLettersAreToldApartFromAReplacementCharacterInTheText() throws IOException {
        assertEquals(List.of("R\uFFFDti"), read("R\uFFFDti".getBytes(UTF_8), UTF_8));
        assertEquals(List.of(), doubts);
        assertEquals(List.of("R\uFFFDti"), read("Réti".getBytes(ISO_8859_1), UTF_8));
        assertTrue(doubts.get(0).startsWith("a.txt: some bytes are not UTF-8"), doubts::toString);
    }

    @Test
    void aFileJoinedFromTwoEncodingsIsDoubted() throws IOException {
        String asUtf8 = new String(TEXT.repeat(3000).getBytes(UTF_8), ISO_8859_1);
        read((asUtf8 + "Réti\n").getBytes(ISO_8859_1), null);
        read(("Réti\n" + asUtf8).getBytes(ISO_8859_1), null);
        assertEquals(2, doubts.size());
    }

    @ParameterizedTest(name = "{0} read as {1}")
    @CsvSource({
        "UTF-8, , ",
        "windows-1250, windows-1250, ",
        "windows-1250, , which is a guess",
        "windows-1250, UTF-8, letters are missing",
        "UTF-8, ISO-8859-2, it is UTF-8 already"
    })
    void onlyASureDecodingMayReplaceItsFile(Charset saved, Charset named, String refusal, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("a.pgn"), "Hráč Šťastný", saved);
        TextInput input = new TextInput(named, doubts::add);
        if (refusal == null) {
            input.requireSafeToReplace(file);
        } else {
            String message = assertThrows(IOException.class, () -> input.requireSafeToReplace(file))
                    .getMessage();
            assertTrue(message.contains(refusal) && message.contains("--encoding"), message);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "zstd"})
    void readsCompressedPartsJoinedAndRefusesThemCutShort(String format) throws IOException {
        byte[] packed = packed(format, "first\n".getBytes(UTF_8), TEXT.getBytes(UTF_8));
        assertEquals(LINES, read(packed, null).subList(1, 4));
        assertTrue(refusal(Arrays.copyOf(packed, packed.length - 12)).startsWith("a.txt: cannot be read"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tar"})
    void namesAnArchiveEvenInsideGzip(String format, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.pgn"), TEXT);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ArchiveOutputStream<ArchiveEntry> out =
                new ArchiveStreamFactory().createArchiveOutputStream(format, bytes)) {
            out.putArchiveEntry(out.createArchiveEntry(file, "a.pgn"));
            Files.copy(file, out);
            out.closeArchiveEntry();
        }
        assertTrue(refusal(bytes.toByteArray()).contains("an archive (" + format + ")"));
        assertTrue(refusal(packed("gz", bytes.toByteArray())).contains("an archive (" + format + ")"));
    }

    @Test
    void namesArchivesThatNoLibraryHereWrites() {
        assertTrue(refusal("Rar!\u001a\7\0".getBytes(ISO_8859_1)).contains("an archive (rar)"));
        assertTrue(refusal("7z\u00bc\u00af'\u001c\0\4".getBytes(ISO_8859_1)).contains("an archive (7z)"));
        assertTrue(refusal("\u00fd7zXZ\0\0\4".getBytes(ISO_8859_1)).contains("an archive (xz)"));
    }

    @Test
    void aFileThatGrowsWhileItIsReadStillEnds(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.pgn"), TEXT);
        LineReader lines = TextInput.QUIET.open(file);
        Files.writeString(file, "its own output\n", StandardOpenOption.APPEND);
        assertEquals(LINES, LineReaderTest.linesOf(lines));
    }

    @Test
    void refusesAFolder(@TempDir Path folder) {
        assertEquals(
                folder + ": this is a folder, not a file",
                assertThrows(IOException.class, () -> TextInput.QUIET.open(folder))
                        .getMessage());
    }

    @Property(seed = "1", tries = 300)
    void anyBytesAreReadOrRefusedByName(@ForAll byte[] bytes) {
        try {
            assertTrue(read(bytes, null).stream().noneMatch(line -> line.contains("\n") || line.contains("\r")));
        } catch (IOException e) {
            assertTrue(e.getMessage().startsWith("a.txt:"), e.getMessage());
        }
    }
}
