package robusta.io;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SameFileTest {
    @TempDir
    Path folder;

    @Test
    void seesOneFileUnderTwoSpellingsBeforeAndAfterItExists() throws IOException {
        Path file = folder.resolve("a.pgn");
        Path respelt = folder.resolve(".").resolve("a.pgn");
        assertTrue(SameFile.isOutput(file, respelt));
        Files.createFile(file);
        assertTrue(SameFile.isInput(respelt, file));
        assertFalse(SameFile.isInput(folder.resolve("b.pgn"), file));
        assertFalse(SameFile.isInput(null, file));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void seesThroughLinksButLetsADeviceBeBoth() throws IOException {
        Path file = Files.createFile(folder.resolve("a.pgn"));
        assertTrue(SameFile.isInput(Files.createLink(folder.resolve("hard"), file), file));
        assertTrue(SameFile.isInput(Files.createSymbolicLink(folder.resolve("soft"), file), file));
        assertFalse(SameFile.isInput(Path.of("/dev/null"), Path.of("/dev/null")));
    }
}
