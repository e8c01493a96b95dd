package robusta.nnue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each kind of JVM makes of the kernels, seen in a JVM of that kind. */
class KernelsTest {
    static final class Probe {
        private Probe() {}

        public static void main(String[] arguments) {
            System.out.print(Kernels.best().description() + ", shorts from " + Aligned.SHORTS);
        }
    }

    private static String probe(String flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(flags.split(" ", -1)));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(
                "--add-modules",
                "jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                Probe.class.getName()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    @ParameterizedTest
    @CsvSource({
        "-XX:TieredStopAtLevel=1, optimising compiler is off",
        "-Xint, optimising compiler is off",
        "-XX:MaxVectorSize=8, no usable vectors"
    })
    void vectorsThatWouldBeEmulatedAreNotUsed(String flags, String reason) throws IOException {
        String answer = probe(flags);
        assertTrue(answer.startsWith("scalar") && answer.contains(reason), answer);
    }

    /** Other processors ignore the flags, and keep their vectors. */
    @ParameterizedTest
    @CsvSource({"3, false", "4, true"})
    void anX86NeedsSse41(int level, boolean usable) throws IOException {
        boolean x86 = System.getProperty("os.arch").matches("amd64|x86_64");
        String answer = probe("-XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=0 -XX:UseSSE=" + level);
        assertEquals(usable || !x86, answer.startsWith("vector"), answer);
    }

    /** Compact headers have 12 bytes. Before JDK 24 the flag is ignored. */
    @Test
    void dataStartsOnACacheLineWhateverTheHeader() throws IOException {
        String answer =
                probe("-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockExperimentalVMOptions -XX:+UseCompactObjectHeaders");
        assertTrue(answer.endsWith("shorts from " + (Runtime.version().feature() >= 24 ? 26 : 24)), answer);
    }
}
