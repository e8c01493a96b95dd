package robusta.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.api.GameRecord;
import robusta.testing.CommandResult;

@Timeout(120)
class PlayCommandTest {
    private static final String MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w";

    @TempDir
    Path folder;

    private CommandResult play(InputStream keys, String... options) {
        InputStream stdin = System.in;
        System.setIn(keys);
        try {
            Stream<String> command =
                    Stream.of("play", "--out", folder.resolve("game.pgn").toString());
            return Commands.run(Stream.concat(command, Stream.of(options)).toArray(String[]::new));
        } finally {
            System.setIn(stdin);
        }
    }

    private static InputStream typing(String lines) {
        return new ByteArrayInputStream(lines.getBytes(UTF_8));
    }

    private GameRecord saved(String name) throws IOException {
        return GameRecord.parse(Files.readString(folder.resolve(name)));
    }

    @Test
    void aHintedMateEndsTheGameWhichIsSavedAndReviewed() throws IOException {
        Path page = folder.resolve("game.html");
        CommandResult result = play(typing("hint\nra8\n"), "--fen", MATE_IN_ONE, "--review", page.toString());
        assertEquals(ExitCode.DONE, result.exitCode(), result::toString);
        assertTrue(result.out().contains("Try Ra8#.") && result.out().contains("Checkmate: White wins."), result::out);
        assertEquals("1-0", saved("game.pgn").result());
        assertTrue(Files.readString(page).contains("Ra8#"));
    }

    @Test
    void undoTakesBackAWholeMoveAndMistakesCostNothing() throws IOException {
        CommandResult result = play(typing("undo\ne4\nUndo\ne5\n\033[2J\nd4\r\nresign\n"), "--elo", "800");
        assertTrue(result.out().contains("no move to take back"), result::out);
        assertTrue(result.out().contains("'e5' is not a legal move."), result::out);
        assertFalse(result.out().contains("\033"));
        GameRecord game = saved("game.pgn");
        assertEquals(List.of("d2d4"), game.game().undo().moves());
        assertEquals("0-1", game.result());
        assertEquals("800", game.tags().get("BlackElo"));
    }

    @Test
    void blackSeesItsOwnSideAndAnEarlierFileStays() throws IOException {
        Files.writeString(folder.resolve("game.pgn"), "earlier");
        CommandResult result = play(typing(""), "--black");
        assertTrue(
                result.out().contains("h  g  f  e  d  c  b  a") && result.out().contains("game-2.pgn"), result::out);
        assertEquals("earlier", Files.readString(folder.resolve("game.pgn")));
        assertEquals(1, saved("game-2.pgn").game().moves().size());
        assertEquals("*", saved("game-2.pgn").result());
    }

    @Test
    void theMovesAreOnDiskEvenIfTheCommandNeverEndsProperly() throws IOException {
        InputStream broken = InputStream.nullInputStream();
        broken.close();
        assertEquals(
                ExitCode.BAD_INPUT,
                play(new SequenceInputStream(typing("e4\n"), broken)).exitCode());
        assertEquals(2, saved("game.pgn").game().moves().size());
    }

    @Test
    void theFlagFallsWithoutAKeyBeingPressed() throws IOException {
        try (PipedOutputStream idle = new PipedOutputStream()) {
            assertTrue(
                    play(new PipedInputStream(idle), "--clock", "0.001+1").out().contains("White is out of time."));
        }
        assertEquals("0-1", saved("game.pgn").result());
        assertEquals("time forfeit", saved("game.pgn").tags().get("Termination"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --elo    | 100                         | at least 500
        --clock  | soon                        | is no clock
        --fen    | 8/8 w                       | 2 ranks
        --fen    | R5k1/5ppp/8/8/8/8/8/4K3 b   | already over
        --review | no/such/folder/review.html  | its folder does not exist
        """)
    void badOptionsAreNamedBeforeTheGame(String option, String value, String cause) {
        CommandResult result = play(typing("e4\n"), option, value);
        assertEquals(ExitCode.BAD_INPUT, result.exitCode());
        assertTrue(result.err().contains(cause), result::err);
        assertEquals("", result.out());
    }
}
