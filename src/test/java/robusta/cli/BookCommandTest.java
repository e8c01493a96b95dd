package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.testing.CommandResult;

class BookCommandTest {
    private static final String GAMES = """
            [White "Réti, Richard"] [Black "Tartakower, S"] [WhiteElo "2600"] [BlackElo "2550"]
            1. e4 c6 1-0

            [White "Tartakower, S"] [Black "Réti, Richard"] [WhiteElo "2550"] [BlackElo "2400"]
            1. e4 e5 1/2-1/2

            [White "Réti, Richard"] [Black "NN"] [WhiteElo "2600"] [BlackElo "?"]
            1. Nf3 d5 1/2-1/2

            [White "NN"] [Black "NN"]
            1. f3 e5 0-1
            """;

    @TempDir
    Path folder;

    private Path games;
    private Path book;

    @BeforeEach
    void writeGames() throws IOException {
        games = Files.writeString(folder.resolve("games.txt"), GAMES);
        book = folder.resolve("book.bin");
    }

    private CommandResult build(String options) {
        return Commands.run(Stream.concat(
                        Stream.of("book", "build", games.toString(), "--out", book.toString()),
                        Stream.of(options.split(" ", -1)))
                .toArray(String[]::new));
    }

    @ParameterizedTest(name = "{0} after {1}")
    @CsvSource(delimiter = '|', textBlock = """
            --max-ply 2                  | ''    | e4 75.0% 3, Nf3 25.0% 1
            --weight games               | ''    | e4 50.0% 2, Nf3 25.0% 1, f3 25.0% 1
            --min-games 2                | ''    | e4 100.0% 3
            --min-elo 2550               | ''    | e4 100.0% 2
            --player reti                | ''    | e4 66.7% 2, Nf3 33.3% 1
            --player reti --weight games | 1. e4 | e5 100.0% 1
            --max-ply 1                  | 1. e4 | ''
            """)
    void showsWhatWasBuilt(String options, String moves, String expected) {
        assertEquals(ExitCode.DONE, build(options).exitCode());
        String rows = Commands.run("book", "show", book.toString(), "--moves", moves)
                .out()
                .lines()
                .skip(2)
                .map(row -> row.replaceAll(" +", " "))
                .collect(Collectors.joining(", "));
        assertEquals(expected, rows);
    }

    @Test
    void aBadGameIsCountedAndTheRestAreUsed() throws IOException {
        Files.writeString(games, "[Event \"x\"]\n1. e5 *\n\n" + GAMES);
        CommandResult result = build("--json --max-ply 1");
        assertEquals(ExitCode.CHECK_FAILED, result.exitCode());
        assertTrue(result.err().startsWith(games + ":2: 'e5' is not a legal move"), result.err());
        assertEquals(
                "{\"version\":1,\"games\":4,\"leftOut\":0,\"unreadable\":1,\"positions\":1,\"moves\":2,"
                        + "\"rareMoves\":0,\"losingMoves\":1}",
                result.lastLine());
        String shown = Commands.run("book", "show", book.toString(), "startpos", "--json")
                .out();
        assertTrue(shown.contains("[{\"san\":\"e4\",\"uci\":\"e2e4\",\"weight\":3,\"share\":0.75},"), shown);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            --player Lasker | no game fits --player Lasker
            --min-games 9   | no move has --min-games 9
            --max-ply 0     | --max-ply must be at least 1
            missing.pgn     | missing.pgn: no such file
            """)
    void aRefusalLeavesTheEarlierBook(String options, String message) throws IOException {
        Files.writeString(book, "earlier");
        CommandResult result = build(options);
        assertEquals(ExitCode.BAD_INPUT, result.exitCode());
        assertTrue(result.err().contains(message), result.err());
        assertEquals("earlier", Files.readString(book));
    }

    @Test
    void theGamesAreNeitherOverwrittenNorTakenForABook() throws IOException {
        book = games;
        assertTrue(build("--json").err().contains("this is also the input"));
        assertEquals(GAMES, Files.readString(games));
        assertTrue(Commands.run("book", "show", games.toString()).err().contains("not a Polyglot book"));
    }
}
