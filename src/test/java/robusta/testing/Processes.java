package robusta.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the packaged engine, for the *IT tests. */
public final class Processes {
    private static final int PATIENCE_SECONDS = 120;

    private Processes() {}

    /** A bare {@code java -jar}, on the JDK that runs the tests. */
    public static ProcessBuilder jar(String... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-jar", "target/robusta.jar"));
        command.addAll(List.of(args));
        return new ProcessBuilder(command);
    }

    /** Runs a process to its end. Its streams are files, so that no full pipe can stall it. */
    public static CommandResult run(ProcessBuilder builder, String input) throws IOException, InterruptedException {
        Path folder = ScratchFolders.create("process");
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = builder.redirectInput(
                        Files.writeString(folder.resolve("in"), input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertTrue(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS), builder.command() + " did not end");
            return new CommandResult(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }
}
