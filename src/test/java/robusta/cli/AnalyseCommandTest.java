package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.testing.CommandResult;

class AnalyseCommandTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            1.f3 e5 2. g4         | 0 | #-1   0.0%   0.0% 100.0%  2... Qh4#
            f2f3 e7e5 g2g4 d8h4   | 0 | White is checkmated.
            1. e4 e4              | 2 | --moves: 'e4' is not a legal move
            """)
    void playsTheMovesFirst(String moves, int exitCode, String expected) {
        CommandResult result = Commands.run("analyse", "--moves", moves, "--depth", "2", "--hash", "1");
        assertEquals(exitCode, result.exitCode());
        assertTrue((result.out() + result.err()).contains(expected), result.toString());
    }

    @Test
    void saysWhenThereAreNoTablebases(@TempDir Path empty) {
        CommandResult result = Commands.run("analyse", "--depth", "1", "--syzygy", empty.toString());
        assertTrue(result.err().contains("--syzygy holds no WDL table"), result.err());
    }

    @Test
    void jsonHoldsEachLineBestFirst() {
        CommandResult result =
                Commands.run("analyse", "7k/8/6K1/8/8/8/8/R7 w - - 0 1", "--multipv", "3", "--depth", "2", "--json");
        JsonArray lines = JsonParser.parseString(result.out()).getAsJsonObject().getAsJsonArray("lines");
        assertEquals(3, lines.size());
        assertEquals(
                "{\"depth\":2,\"score\":{\"mate\":1},\"wdl\":[1000,0,0],\"san\":[\"Ra8#\"],\"uci\":[\"a1a8\"]}",
                lines.get(0).toString());
    }
}
