package robusta.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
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
