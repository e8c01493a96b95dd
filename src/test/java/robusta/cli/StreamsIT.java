package robusta.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import robusta.testing.CommandResult;
import robusta.testing.Processes;

/** What takes real pipes, redirections or a heap of its own. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StreamsIT {
    private static final String SUITE = "7k/8/6K1/8/8/8/8/R7 w - - bm Ra8;\n";

    @Test
    void genfensStopsWhenItsPipeCloses() throws Exception {
        Process process = Processes.jar("genfens", "2000000000").start();
        try {
            assertTrue(process.inputReader(UTF_8).readLine().startsWith("info string genfens "));
            process.getInputStream().close();
            assertEquals(ExitCode.BAD_INPUT, process.waitFor());
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void stdoutMayNotLeadIntoTheInput(@TempDir Path folder) throws Exception {
        Path suite = Files.writeString(folder.resolve("suite.epd"), SUITE);
        Process process = Processes.jar("epd", suite.toString(), "--depth", "1")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(suite.toFile()))
                .start();
        assertEquals(ExitCode.BAD_INPUT, process.waitFor());
        assertEquals(SUITE, Files.readString(suite));
    }

    @Test
    void theHeapAdvisedForManyThreadsHoldsThem() throws Exception {
        String refusal = epdOn64Threads("-Xmx128m").err();
        Matcher advice = Pattern.compile("-Xmx\\d+m").matcher(refusal);
        assertTrue(advice.find(), refusal);
        assertEquals(ExitCode.DONE, epdOn64Threads(advice.group()).exitCode());
    }

    private static CommandResult epdOn64Threads(String heap) throws Exception {
        ProcessBuilder epd = Processes.jar("epd", "-", "--depth", "1", "--threads", "64");
        epd.command().add(1, heap);
        return Processes.run(epd, SUITE);
    }
}
