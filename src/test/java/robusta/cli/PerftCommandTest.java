package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.notation.Fen;
import robusta.testing.CommandResult;
import robusta.testing.SharedData;

class PerftCommandTest {
    @TempDir
    Path folder;

    private CommandResult checkSuite(String text, String maxNodes) throws IOException {
        Path suite = Files.writeString(folder.resolve("suite.epd"), text);
        return Commands.run("perft", "--suite", suite.toString(), "--max-nodes", maxNodes);
    }

    @Test
    void endsWithNodesAndSpeed() {
        CommandResult result = Commands.run("perft", "4", "--threads", "2", "--hash", "1");
        assertEquals(ExitCode.DONE, result.exitCode());
        assertTrue(result.out().matches("197281 nodes \\d+ nps\\R"), result.out());
    }

    @Test
    void dividesByFirstMove() {
        String fen = "k7/8/8/8/8/7p/7P/4K2R w K - 0 1";
        List<String> lines = Commands.run("perft", "2", "--divide", "--fen", fen)
                .out()
                .lines()
                .toList();
        assertEquals(List.of("e1d1: 3", "e1d2: 3"), lines.subList(0, 2));
        assertTrue(lines.contains("e1g1: 3") && lines.get(8).startsWith("24 nodes "), lines.toString());
        assertTrue(Commands.run("perft", "2", "--divide", "--chess960", "--fen", fen)
                .out()
                .contains("e1h1: 3"));
    }

    @Test
    void warnsOfRightsThatNeedChess960() {
        String fen = "k7/8/8/8/8/8/8/6KR w K - 0 1";
        assertTrue(Commands.run("perft", "1", "--fen", fen).err().contains("--chess960"));
        assertEquals("", Commands.run("perft", "1", "--fen", fen, "--chess960").err());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        perft                          | give a DEPTH
        perft -1                       | DEPTH must be at least 0
        perft 65                       | DEPTH must be at most 64
        perft 0 --divide               | DEPTH must be at least 1
        perft 1 --threads 0            | --threads must be at least 1
        perft 1 --hash -1              | --hash must be at least 0
        perft 1 --fen nonsense         | --fen: a FEN has six fields
        perft 1 --max-nodes 5          | only with --suite
        perft 1 --suite a.epd          | does not go with DEPTH
        perft --suite no-such-file.epd | no-such-file.epd: no such file
        """)
    void refusesBadUsage(String commandLine, String cause) {
        CommandResult result = Commands.run(commandLine.split(" ", -1));
        assertEquals(ExitCode.BAD_INPUT, result.exitCode());
        assertEquals("", result.out());
        assertTrue(result.err().contains(cause), result.err());
    }

    @Test
    void aMismatchFailsTheSuite() throws IOException {
        CommandResult result = checkSuite("# start\n\n" + Fen.START + " ;D1 20 ;D2 401 ;D3 8902", "401");
        assertEquals(ExitCode.CHECK_FAILED, result.exitCode());
        assertTrue(result.out().contains("suite.epd:3: depth 2: expected 401, counted 400"), result.out());
        assertEquals("1 of 2 counts match; above --max-nodes: 1", result.lastLine());
    }

    @Test
    void aBadLineIsReportedAndTheRestChecked() throws IOException {
        CommandResult result = checkSuite("8/8 w ;D1 1\n" + Fen.START + " ;D1 20", "100");
        assertEquals(ExitCode.CHECK_FAILED, result.exitCode());
        assertTrue(result.err().contains("suite.epd:1: skipped: the board has 2 ranks"), result.err());
        assertEquals("1 of 1 counts match; lines skipped: 1", result.lastLine());
    }

    @Test
    void checkingNothingIsNoSuccess() throws IOException {
        assertEquals(ExitCode.BAD_INPUT, checkSuite("", "100").exitCode());
        assertEquals(ExitCode.BAD_INPUT, checkSuite(Fen.START + " ;D1 20", "19").exitCode());
    }

    @ParameterizedTest
    @CsvSource({"standard, 100000", "tricky, 100000", "double-check, 100000", "chess960, 20000", "tricky960, 100000"})
    void matchesThePublicSuites(String name, String maxNodes) {
        String suite = SharedData.path("perft/" + name + ".epd").toString();
        CommandResult result =
                Commands.run("perft", "--suite", suite, "--max-nodes", maxNodes, "--chess960=" + name.endsWith("960"));
        assertEquals(ExitCode.DONE, result.exitCode(), result.toString());
    }
}
