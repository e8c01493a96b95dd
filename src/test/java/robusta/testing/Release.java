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

/** What each release offered and wrote, for the tests of CONTRIBUTING.md's promises. These files never change. */
public enum Release {
    FIRST("7d51fff"),
    SECOND("893b51e");

    /** The commit whose program wrote the files. */
    private final String commit;

    Release(String commit) {
        this.commit = commit;
    }

    public Path file(String name) {
        return Path.of("src/test/resources", commit, name);
    }

    public List<String> lines(String name) throws IOException {
        List<String> lines = Files.readAllLines(file(name));
        assertFalse(lines.isEmpty(), name);
        return lines;
    }

    public Path unpack(String name, Path folder) throws IOException {
        Path target = folder.resolve(name);
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file(name + ".gz")))) {
            Files.copy(in, target);
        }
        return target;
    }

    public void assertKept(Collection<String> then, Collection<String> now) {
        assertEquals(
                List.of(), then.stream().filter(item -> !now.contains(item)).toList(), "changed since " + commit);
    }
}
