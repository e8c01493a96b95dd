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

class EpdCommandTest {
    private static final String SUITE = """
            Mates in one

            7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; id "found"; c0 "Ra8=10, Ra7=1";
            7k/8/6K1/8/8/8/8/R7 w - - am a1a8; id "not avoided";
            r7/8/8/8/8/6k1/8/7K b - - bm #1;
            """;

    @TempDir
    Path folder;

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("suite.epd"), text).toString();
    }

    @Test
    void aBadLineIsReportedAndTheRestAreScored() throws IOException {
        String file = file(SUITE + "7k/8/6K1/8/8/8/8/R7 w - - bm Qa8;\n");
        CommandResult result = Commands.run("epd", file, "--depth", "2", "--hash", "1");
        assertEquals(1, result.exitCode());
        assertTrue(result.err().startsWith(file + ":6: 'Qa8' is not a legal move"), result.err());
        assertTrue(result.out().contains("points 10 of 10"), result.out());
        assertEquals("solved 2 of 3", result.lastLine());
    }

    @Test
    void threadsKeepTheOrderOfTheFile() throws IOException {
        CommandResult result =
                Commands.run("epd", file(SUITE), "--depth", "2", "--hash", "1", "--threads", "3", "--json");
        assertEquals(0, result.exitCode(), result.err());
        JsonObject json = JsonParser.parseString(result.out()).getAsJsonObject();
        assertEquals(
                List.of("found true", "not avoided false", "line 5 true"),
                json.getAsJsonArray("positions").asList().stream()
                        .map(JsonObject.class::cast)
                        .map(position -> position.get("id").getAsString() + " " + position.get("solved"))
                        .toList());
        assertEquals(2, json.get("solved").getAsInt());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"free-text-fields, 2", "nul-line-ends, 2", "spaced-signs, 2", "no-semicolons, 1"})
    void solvesSuitesAsTheyAreSaved(String name, int count) {
        CommandResult result = Commands.run("epd", "src/test/resources/saved/" + name + ".epd", "--depth", "6");
        assertEquals(List.of(0, ""), List.of(result.exitCode(), result.err()));
        assertEquals("solved " + count + " of " + count, result.lastLine());
    }

    @Test
    void theJsonIsClosedWhenTheFileTurnsUnreadable() throws IOException {
        CommandResult result = Commands.run("epd", file(SUITE + "\0\0x"), "--depth", "2", "--threads", "2", "--json");
        assertEquals(2, result.exitCode());
        assertTrue(result.err().contains("suite.epd:6: this is not a text file"), result.err());
        assertEquals(
                3,
                JsonParser.parseString(result.out())
                        .getAsJsonObject()
                        .get("total")
                        .getAsInt());
    }

    @Test
    void aNameCannotSteerTheTerminal() throws IOException {
        String out = Commands.run("epd", file(SUITE.replace("found", "a\u009b2J")), "--depth", "1")
                .out();
        assertTrue(out.contains("a\uFFFD2J"), out);
    }

    @Test
    void noLimitOrNoPositionIsBadInput() throws IOException {
        assertEquals(2, Commands.run("epd", file(SUITE)).exitCode());
        CommandResult result = Commands.run("epd", file("1. e4 e5\n"), "--depth", "1");
        assertEquals(2, result.exitCode());
        assertTrue(result.err().contains("no position could be read"), result.err());
    }
}
