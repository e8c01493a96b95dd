package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.testing.CommandResult;

class SolveCommandTest {
    private static final String MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a zugzwang     | kbK5/pp6/1P6/8/8/8/8/R7 w | 2 | 0 | 1. Ra6! zugzwang
            a variation    | kbK5/pp6/1P6/8/8/8/8/R7 w | 2 | 0 | 1... bxa6 2. b7#
            a cook         | 7k/8/5K2/8/8/8/8/R7 w     | 2 | 0 | Mate in 2: 2 keys, so it is cooked
            a threat       | 7k/8/5K2/8/8/8/8/R7 w     | 2 | 0 | threat: 2. Rh1#
            a try          | 7k/8/5K2/8/8/8/8/R7 w     | 2 | 0 | 1. Rh1+? but 1... Kg8!
            a short key    | 7k/8/5K2/8/8/8/8/R7 w     | 3 | 0 | 1. Kf7! (mate in 2)
            a dual         | 7k/8/5K2/8/8/8/8/R7 w     | 4 | 0 | (dual)
            no solution    | 7k/8/5K2/8/8/8/8/R7 w     | 1 | 1 | proved that there is no solution
            a bad FEN      | 8/8/5K2/8/8/8/8/R7 w      | 2 | 2 | FEN:
            a bad number   | 7k/8/5K2/8/8/8/8/R7 w     | 0 | 2 | --mate must be at least 1
            a missing file | problems/none.epd         | 2 | 2 | no such file
            """)
    void says(String guards, String fen, String moves, int exitCode, String expected) {
        CommandResult result = Commands.run("solve", fen, "--mate", moves);
        assertEquals(exitCode, result.exitCode());
        assertTrue((result.out() + result.err()).contains(expected), result.toString());
    }

    @Test
    void jsonHoldsTheTree() {
        String out = Commands.run("solve", MORPHY, "--mate", "2", "--json").out();
        assertTrue(out.contains("\"keys\":[{\"san\":\"Ra6\",\"uci\":\"a1a6\",\"mate\":2,\"threats\":[],"), out);
        assertTrue(
                out.contains("{\"san\":\"bxa6\",\"uci\":\"b7a6\",\"dual\":false,"
                        + "\"continuations\":[{\"san\":\"b7#\",\"uci\":\"b6b7\",\"mate\":1}]}"),
                out);
    }

    @Test
    void aFileGivesEachProblemItsOwnAnswer(@TempDir Path folder) throws IOException {
        Path file = Files.write(
                folder.resolve("problems.epd"),
                List.of(
                        MORPHY + " - - dm 2; id \"Morphy\";",
                        MORPHY + " - -",
                        MORPHY + " - - bm #1;",
                        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - dm 30;"));
        CommandResult result = Commands.run("solve", file.toString(), "--json", "--movetime", "500", "--hash", "1");
        List<JsonObject> problems = result.out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertEquals(
                List.of("Morphy solved", "line 3 unsolvable", "line 4 stopped"),
                problems.stream()
                        .map(json -> json.get("id").getAsString() + " "
                                + json.get("status").getAsString())
                        .toList());
        assertTrue(result.err().startsWith(file + ":2: the line has neither dm N nor bm #N"), result.err());
        assertEquals(ExitCode.CHECK_FAILED, result.exitCode());
        assertEquals(
                "solved 2 of 4",
                Commands.run("solve", file.toString(), "--mate", "2", "--movetime", "500", "--hash", "1")
                        .lastLine());
    }
}
