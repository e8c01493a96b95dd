package robusta.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Third-party test data, which lies beside the checkout and is no part of the repository. Without it,
 * {@code -Dsyzygy=FOLDER} still gives the tests their tablebases.
 */
public final class SharedData {
    private static final Path SHARED = Path.of("..", "shared");
    private static final String SMALL_TABLE = "[KQRBNPv]{4,5}\\.rtb[wz]";
    private static final int SMALL_TABLES = 70;

    private static Path ownTables;

    private SharedData() {}

    /** Finds a file such as {@code perft/standard.epd}, or skips the calling test when there is no shared data. */
    public static Path path(String name) {
        String tables = System.getProperty("syzygy");
        if (tables != null && name.matches("syzygy(/" + SMALL_TABLE + ")?")) {
            return smallTablesIn(Path.of(tables)).resolve(name.replaceFirst("syzygy/?", ""));
        }
        assumeTrue(Files.isDirectory(SHARED), SHARED + " is missing");
        Path path = SHARED.resolve("data").resolve(name);
        assertTrue(Files.exists(path), path + " is missing");
        return path;
    }

    /** A copy of the 3- and 4-man tables alone, as some tests count on larger ones being absent. */
    private static synchronized Path smallTablesIn(Path folder) {
        if (ownTables == null) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(
                    folder, file -> file.getFileName().toString().matches(SMALL_TABLE))) {
                Path copy = ScratchFolders.create("syzygy");
                int count = 0;
                for (Path file : files) {
                    Files.copy(file, copy.resolve(file.getFileName()));
                    count++;
                }
                assertEquals(SMALL_TABLES, count, "the 3- and 4-man .rtbw and .rtbz files in " + folder);
                ownTables = copy;
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        return ownTables;
    }
}
