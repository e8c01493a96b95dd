package robusta.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Third-party test data, which lies beside the checkout and is no part of the repository. */
public final class SharedData {
    private static final Path ROOT = Path.of("..", "shared", "data");

    private SharedData() {}

    /** Finds a file such as {@code perft/standard.epd}, or skips the calling test when there is no shared data. */
    public static Path path(String name) {
        assumeTrue(Files.isDirectory(ROOT), ROOT + " is missing");
        Path path = ROOT.resolve(name);
        assertTrue(Files.exists(path), path + " is missing");
        return path;
    }
}
