package robusta.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** What release 7d51fff offered and wrote, for the tests of CONTRIBUTING.md's promises. These files never change. */
public final class FirstRelease {
    private static final Path FOLDER = Path.of("src/test/resources/7d51fff");

    private FirstRelease() {}

    public static Path file(String name) {
        return FOLDER.resolve(name);
    }

    public static List<String> lines(String name) throws IOException {
        List<String> lines = Files.readAllLines(file(name));
        assertFalse(lines.isEmpty(), name);
        return lines;
    }

    public static Path unpack(String name, Path target) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file(name + ".gz")))) {
            Files.copy(in, target);
        }
        return target;
    }

    public static void assertKept(Collection<String> then, Collection<String> now) {
        assertEquals(
                List.of(), then.stream().filter(item -> !now.contains(item)).toList(), "gone since 7d51fff");
    }
}
