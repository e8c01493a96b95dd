package robusta.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.testing.CommandResult;
import robusta.testing.Processes;

class LibraryIT {
    private static final String LIBRARY = "target/robusta-library.jar";
    private static final int JAVA_8_CLASS_VERSION = 52;

    @Test
    void theReadmesExampleRunsOnTheLibraryAlone(@TempDir Path folder) throws Exception {
        Matcher example = Pattern.compile("(?s)```java\\R(.*?)```").matcher(Files.readString(Path.of("README.md")));
        assertTrue(example.find());
        Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        CommandResult result = Processes.run(
                new ProcessBuilder(
                        java,
                        "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
                        "-cp",
                        LIBRARY,
                        source.toString()),
                "");
        assertEquals("", result.err());
        assertTrue(result.out().matches("([a-h][1-8]){2}\\R"), result.out());
    }

    @Test
    void theLibraryLeavesLoggingAlone() throws IOException {
        try (JarFile jar = new JarFile(LIBRARY)) {
            assertNull(jar.getEntry("logback.xml"));
        }
    }

    @Test
    void anOldJavaCanLoadTheFirstClass() throws IOException {
        try (JarFile jar = new JarFile("target/robusta.jar")) {
            String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            DataInputStream in =
                    new DataInputStream(jar.getInputStream(jar.getEntry(main.replace('.', '/') + ".class")));
            in.skipNBytes(6);
            assertEquals(JAVA_8_CLASS_VERSION, in.readUnsignedShort());
        }
    }
}
