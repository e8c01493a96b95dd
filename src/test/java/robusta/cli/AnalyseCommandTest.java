package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** The options are split at spaces; the last arguments, which may be paths, are not. */
    private static CommandResult analyse(String options, Object... last) {
        return Commands.run(Stream.concat(
                        Stream.of(("analyse " + options).split(" ", -1)),
                        Stream.of(last).map(String::valueOf))
                .toArray(String[]::new));
    }

    private static JsonObject json(CommandResult result) {
        assertEquals(ExitCode.DONE, result.exitCode(), result.err());
        return JsonParser.parseString(result.lastLine()).getAsJsonObject();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            --only a3,h2h4                      | a3 h4
            --only 1.a3 1.b3 1.c3 --except b3   | a3 c3
            --moves e4 e5 Qh5 Nc6 Qxf7 --only Kxf7 | Kxf7
            --moves e4 d5 Bb5 --except c6 Nc6 Nd7  | Bd7 Qd7
            """)
    void considersOnlyTheMovesAskedFor(String options, String expected) {
        JsonArray lines =
                json(analyse(options + " --multipv 9 --depth 2 --json")).getAsJsonArray("lines");
        assertEquals(
                expected,
                lines.asList().stream()
                        .map(line -> line.getAsJsonObject()
                                .getAsJsonArray("san")
                                .get(0)
                                .getAsString())
                        .sorted()
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            --only e5             | --only: 'e5' is not a legal move
            --only e4 --except e4 | --except leaves no move
            --move 3              | --move goes with --pgn
            --save-every 5        | --save-every goes with --hash-file
            startpos --pgn a.pgn  | --pgn does not go with a FEN
            --log a --hash-file a | this is also the hash file
            --hash-file none/a    | its folder does not exist
            """)
    void refusesBeforeItThinks(String options, String message) {
        CommandResult result = analyse(options + " --depth 1");
        assertEquals(ExitCode.BAD_INPUT, result.exitCode());
        assertEquals("", result.out());
        assertTrue(result.err().contains(message), result.err());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            --game 1                     | rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2
            --move 2                     | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
            --move 1...                  | rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
            --game 3 --move 1b --moves f5 | rnbqkbnr/ppppp1pp/8/5p2/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2
            --game 2                     | 'Ke3' is not a legal move
            --game 4                     | there is no game 4; it holds 3
            --move 3                     | the game has positions from move 1. to move 2...
            --move last                  | --move takes a number
            """)
    void takesItsPositionFromAGame(String options, String expected, @TempDir Path folder) throws IOException {
        Path games = Files.writeString(folder.resolve("a.pgn"), "1. e4 e5 2. Nf3 *\n\n1. Ke3 *\n\n1. d4 d5 *\n");
        CommandResult result = analyse(options + " --depth 1 --pgn", games);
        assertTrue((result.out() + result.err()).contains(expected), result.toString());
    }

    @Test
    void theLogGetsEachDepthOfEachRun(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("night.log");
        analyse("--depth 2 --log", log);
        analyse("--depth 1 --multipv 2 --log", log);
        assertEquals(
                List.of("#", "depth   1", "depth   2", "#", "depth   1", "depth   1"),
                Files.readAllLines(log).stream()
                        .map(row -> row.substring(0, row.startsWith("#") ? 1 : 9))
                        .toList());
        assertEquals(4, analyse("--depth 3 --json --log -").out().lines().count());
    }

    @Test
    void aSecondRunNeedsUnderHalfTheNodesWhateverTheHashSize(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("night.hash");
        String run = "--moves d4 d5 c4 --depth 10 --json --hash-file";
        long first = json(analyse("--hash 3 " + run, file)).get("nodes").getAsLong();
        long size = Files.size(file);
        for (String hash : List.of("--hash 7 ", "--hash 1 ", "")) {
            Path copy = Files.copy(file, folder.resolve("copy" + hash.strip()));
            long second = json(analyse(hash + run, copy)).get("nodes").getAsLong();
            assertTrue(second < first / 2, hash + second + " nodes after " + first);
            assertEquals(hash.isEmpty(), Files.size(copy) == size, "the file's size is the default");
        }
    }

    @Test
    void aRunGoesOnFromTheSavedDepthOfTheSameQuestionOnly(@TempDir Path folder) {
        Path file = folder.resolve("night.hash");
        String run = " --hash 1 --json --log - --hash-file";
        JsonObject first = json(analyse("--multipv 2 --depth 6" + run, file));
        assertEquals(
                first.get("lines"),
                json(analyse("--multipv 2 --depth 6 --threads 2" + run, file)).get("lines"));
        assertEquals(List.of(6, 7, 8, 8), depths(analyse("--multipv 2 --depth 8" + run, file)));
        for (String other : List.of("--multipv 3", "--multipv 2 --except e4", "--multipv 2 --moves Nf3 Nf6 Ng1 Ng8")) {
            assertEquals(List.of(1, 2, 2), depths(analyse(other + " --depth 2" + run, file)), other);
        }
        assertEquals(List.of(3, 3), depths(analyse("--multipv 2 --depth 3" + run, file)));
        assertEquals(List.of(8, 8), depths(analyse("--multipv 2 --depth 8" + run, file)));
    }

    /** Of the log's rows, and then of the result. */
    private static List<Integer> depths(CommandResult result) {
        return result.out()
                .lines()
                .map(row -> JsonParser.parseString(row)
                        .getAsJsonObject()
                        .getAsJsonArray("lines")
                        .get(0))
                .map(line -> line.getAsJsonObject().get("depth").getAsInt())
                .toList();
    }

    @Test
    void aForeignHashFileIsLeftAlone(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "my notes on the Najdorf");
        CommandResult result = analyse("--depth 1 --hash 1 --hash-file", file);
        assertEquals(ExitCode.BAD_INPUT, result.exitCode());
        assertTrue(result.err().contains("not a Robusta hash file"), result.err());
        assertEquals("my notes on the Najdorf", Files.readString(file));
    }
}
