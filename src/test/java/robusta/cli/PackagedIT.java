package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import robusta.notation.Fen;
import robusta.testing.CommandResult;
import robusta.testing.Processes;

class PackagedIT {
    @Test
    void theJarKnowsItsVersion() throws Exception {
        CommandResult result = Processes.run(Processes.jar("--version"), "");
        assertTrue(result.out().matches("Robusta \\d+\\.\\d+\\.\\d+\\R"), result.toString());
        assertEquals("", result.err());
    }

    @Test
    void theLogGoesToStderrAndOnlyWhenAsked() throws Exception {
        String suite = Fen.START + " ;D2 400";
        assertEquals(
                "", Processes.run(Processes.jar("perft", "--suite", "-"), suite).err());
        CommandResult verbose = Processes.run(Processes.jar("perft", "--suite", "-", "--verbose"), suite);
        assertTrue(verbose.out().matches("400 nodes \\d+ nps\\R1 of 1 counts match\\R"), verbose.out());
        assertTrue(verbose.err().contains("stdin:1: depth 2 gives 400"), verbose.err());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theOneFileExecutableTakesJvmFlagsAndExplainsTooLittleMemory() throws Exception {
        ProcessBuilder builder = new ProcessBuilder("target/robusta", "perft", "1", "--hash", "256");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("ROBUSTA_OPTS", "-Xmx64m -XX:+UseSerialGC");
        CommandResult result = Processes.run(builder, "");
        assertEquals(ExitCode.BAD_INPUT, result.exitCode());
        assertEquals("", result.out());
        assertTrue(result.err().contains("out of memory"), result.err());
    }
}
