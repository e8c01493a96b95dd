package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.testing.CommandResult;

class AnnotateCommandTest {
    private static final String FOOLS_MATE = "[White \"</script>\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n";
    private static final String BROKEN = "[White \"Broken\"]\n\n1.e4  e4 *\n\n";

    @TempDir
    Path folder;

    private Path games(String text) throws IOException {
        return Files.writeString(folder.resolve("games.pgn"), text);
    }

    private static CommandResult annotate(Path games, Object... options) {
        List<String> args = new ArrayList<>(List.of("annotate", games.toString(), "--depth", "3", "--hash", "1"));
        List.of(options).forEach(option -> args.add(option.toString()));
        return Commands.run(args.toArray(String[]::new));
    }

    @Test
    void aBadGameIsCopiedAndTheNextIsReviewed() throws IOException {
        Path games = games(BROKEN + FOOLS_MATE);
        CommandResult result = annotate(games);
        assertEquals(1, result.exitCode());
        assertTrue(result.err().startsWith(games + ":3: 'e4' is not a legal move"), result.err());
        assertTrue(result.out().startsWith(BROKEN), result.out());
        assertTrue(result.out().contains("2. g4??"), result.out());
    }

    @Test
    void aFileCanBeReviewedInPlaceAgainAndAgain() throws IOException {
        Path games = games(FOOLS_MATE);
        Path page = folder.resolve("review.html");
        assertEquals(0, annotate(games, "--out", games, "--html", page).exitCode());
        String once = Files.readString(games);
        assertEquals(4, once.split("%eval", -1).length - 1);
        assertEquals(once, annotate(games).out());
        assertFalse(Files.readString(page).contains("\"</script>"));
        assertTrue(Files.readString(page).contains("\"verdict\":\"Blunder\""));
    }

    @Test
    void thePageMayNotReplaceTheGames() throws IOException {
        Path games = games(FOOLS_MATE);
        assertEquals(2, annotate(games, "--html", games).exitCode());
        assertEquals(FOOLS_MATE, Files.readString(games));
    }

    @Test
    void aFileThatTurnsUnreadableKeepsItsTextAndYieldsItsFirstGames() throws IOException {
        String text = FOOLS_MATE + FOOLS_MATE + "\0";
        Path games = games(text);
        assertEquals(2, annotate(games, "--out", games).exitCode());
        assertEquals(text, Files.readString(games));
        Path out = folder.resolve("out.pgn");
        assertEquals(2, annotate(games, "--out", out).exitCode());
        assertTrue(Files.readString(out).contains("2. g4??"));
    }

    @Test
    void aFileWithoutGamesLeavesNoOutput() throws IOException {
        Path out = folder.resolve("out.pgn");
        CommandResult result = annotate(games("Shopping list\n"), "--out", out);
        assertEquals(2, result.exitCode());
        assertTrue(result.err().contains("no game was found"), result.err());
        assertFalse(Files.exists(out));
    }
}
