package robusta.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDirFactory;

/**
 * Puts every {@code @TempDir} in target/scratch, where it stays until the next build. Windows cannot delete a mapped
 * file, such as a tablebase or a book, and Java cannot unmap one.
 */
public final class ScratchFolders implements TempDirFactory {
    /** JUnit would report each folder that it leaves. A logger keeps its level only while something holds it. */
    private static final Logger JUNIT = Logger.getLogger("org.junit.jupiter.engine.extension");

    static {
        JUNIT.setLevel(Level.WARNING);
    }

    public static Path create(String prefix) throws IOException {
        return Files.createTempDirectory(
                Files.createDirectories(Path.of("target", "scratch").toAbsolutePath()), prefix);
    }

    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext test) throws IOException {
        return create(test.getRequiredTestClass().getSimpleName());
    }
}
