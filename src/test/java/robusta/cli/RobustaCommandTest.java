package robusta.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import robusta.cli.terminal.StandardStreams;
import robusta.testing.CommandResult;

class RobustaCommandTest {
    @Test
    void everyCommandHasHelpWithAnExample() {
        assertTrue(Commands.run("--help").out().contains("Examples:"));
        for (String name : RobustaCommand.commandLine().getSubcommands().keySet()) {
            CommandResult result = Commands.run(name, "--help");
            assertEquals(ExitCode.DONE, result.exitCode(), name);
            assertTrue(result.out().contains("Example"), name);
        }
    }

    @Test
    void aBadFileNameOrEncodingIsExplained() {
        assertTrue(Commands.run("perft", "--suite", "a\0b").err().contains("cannot name a file"));
        assertTrue(Commands.run("perft", "--encoding", "czech").err().contains("windows-1250"));
    }

    @Test
    void badUsageNamesTheMistake() {
        CommandResult result = Commands.run("--nonsense");
        assertEquals(ExitCode.BAD_INPUT, result.exitCode());
        assertEquals("", result.out());
        assertTrue(result.err().contains("--nonsense"), result.err());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "completion",
                "spsa",
                "perft 1",
                "genfens 2000000000",
                "analyse --infinite",
                "lab --list",
                "epd src/test/resources/saved/spaced-signs.epd --depth 1 --json",
                "annotate src/test/resources/saved/bye.pgn --depth 1"
            })
    void aFullDiskStopsEveryCommand(String commandLine) {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        StringWriter err = new StringWriter();
        int exitCode = RobustaCommand.commandLine()
                .setOut(StandardStreams.loud(full, UTF_8))
                .setErr(new PrintWriter(err))
                .execute(commandLine.split(" ", -1));
        assertEquals(ExitCode.BAD_INPUT, exitCode);
        assertTrue(err.toString().strip().endsWith(": stdout: No space left on device"), err::toString);
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                arguments(new BadInputException("a.epd:3: no king"), "a.epd:3: no king"),
                arguments(new NoSuchFileException("a.epd"), "a.epd: no such file or folder"),
                arguments(new AccessDeniedException("a.epd"), "a.epd: permission denied"),
                arguments(new UncheckedIOException(new IOException("disk full")), "disk full"),
                arguments(
                        new IllegalStateException("bug"),
                        "internal error: java.lang.IllegalStateException: bug (--verbose shows where)"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("failures")
    void aFailureIsOneLineOnStderr(Exception failure, String message) {
        Callable<Integer> failing = () -> {
            throw failure;
        };
        CommandLine commandLine =
                RobustaCommand.commandLine().addSubcommand("fail", CommandSpec.wrapWithoutInspection(failing));
        assertEquals(
                new CommandResult(ExitCode.BAD_INPUT, "", "robusta fail: " + message + System.lineSeparator()),
                Commands.run(commandLine, "fail"));
    }
}
