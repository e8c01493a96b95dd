package robusta.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    @Test
    void theOldTextStaysUntilTheCommit() throws IOException {
        Path path = Files.writeString(folder.resolve("a.pgn"), "old");
        try (AtomicFile file = AtomicFile.create(path)) {
            file.writer().append("R\u00e9ti").flush();
            assertEquals("old", Files.readString(path));
            file.commit();
        }
        assertEquals("R\u00e9ti", Files.readString(path));
        assertEquals(List.of(path), files());
    }

    @Test
    void closingWithoutACommitLeavesNoTrace() throws IOException {
        try (AtomicFile file = AtomicFile.create(folder.resolve("a.bin"))) {
            file.stream().write(1);
        }
        assertEquals(List.of(), files());
    }

    @Test
    void textNamedGzIsGzipped() throws IOException {
        Path path = folder.resolve("a.pgn.GZ");
        try (AtomicFile file = AtomicFile.create(path)) {
            file.writer().write("new");
            file.commit();
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(path))) {
            assertEquals("new", new String(in.readAllBytes(), UTF_8));
        }
        assertThrows(IOException.class, () -> AtomicFile.create(folder.resolve("a.pgn.zst")));
    }

    @Test
    void aFailedMoveKeepsAndNamesTheFinishedFile() throws IOException {
        Path path = folder.resolve("a.pgn");
        Path kept = folder.resolve("a.new.pgn");
        try (AtomicFile file = AtomicFile.create(path)) {
            file.writer().write("hours of work");
            Files.createDirectories(path.resolve("in the way"));
            String message = assertThrows(IOException.class, file::commit).getMessage();
            assertTrue(message.startsWith(path + ": cannot be replaced") && message.endsWith("as " + kept), message);
        }
        assertEquals("hours of work", Files.readString(kept));
        assertEquals(2, files().size());
    }

    @Test
    void partialWorkNeverReplacesAnEarlierFile() throws IOException {
        List<String> names = List.of("a.b.pgn", "a.b.partial.pgn", "a.b.partial-2.pgn");
        for (String name : names) {
            try (AtomicFile file = AtomicFile.create(folder.resolve("a.b.pgn"))) {
                file.writer().write(name);
                assertEquals(name, file.commitPartial().getFileName().toString());
            }
        }
        for (String name : names) {
            assertEquals(name, Files.readString(folder.resolve(name)));
        }
    }

    @Test
    void aBadPathIsRefusedAtOnce() {
        Path lost = folder.resolve("missing").resolve("a.pgn");
        assertEquals(
                lost + ": its folder does not exist",
                assertThrows(IOException.class, () -> AtomicFile.create(lost)).getMessage());
        assertEquals(
                folder + ": this is a folder, not a file",
                assertThrows(IOException.class, () -> AtomicFile.create(folder)).getMessage());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsReportedWithTheFilesName() {
        IOException failure = assertThrows(IOException.class, () -> {
            try (AtomicFile file = AtomicFile.create(Path.of("/dev/full"))) {
                file.writer().write("new");
                file.commit();
            }
        });
        assertTrue(failure.getMessage().startsWith("/dev/full: "), failure.getMessage());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAndPermissionsSurvive() throws IOException {
        Path real = Files.writeString(folder.resolve("real"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        try (AtomicFile file = AtomicFile.create(link)) {
            file.writer().write("new");
            file.commit();
        }
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("new", Files.readString(real));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
    }
}
