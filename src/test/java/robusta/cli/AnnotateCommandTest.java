package robusta.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.notation.Epd;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.Texts;
import robusta.testing.CommandResult;
import robusta.testing.SharedData;

class AnnotateCommandTest {
    private static final String FOOLS_MATE = "[White \"</script>\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n";
    private static final String SCHOLARS_MATE =
            "[Black \"Smith, Zoë\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";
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
        assertEquals(once, annotate(games, "--again").out());
        assertFalse(Files.readString(page).contains("\"</script>"));
        assertTrue(Files.readString(page).contains("\"verdict\":\"blunder\""));
    }

    @Test
    void thePageMayNotReplaceTheGames() throws IOException {
        Path games = games(FOOLS_MATE);
        assertEquals(2, annotate(games, "--html", games).exitCode());
        assertEquals(2, annotate(games, "--puzzles", games).exitCode());
        assertEquals(FOOLS_MATE, Files.readString(games));
    }

    @Test
    void aFileThatTurnsUnreadableKeepsItsTextAndYieldsItsFirstGames() throws IOException {
        String text = FOOLS_MATE + FOOLS_MATE + "\0\0x";
        Path games = games(text);
        assertEquals(2, annotate(games, "--out", games).exitCode());
        assertEquals(text, Files.readString(games));
        Path out = folder.resolve("out.pgn");
        assertEquals(2, annotate(games, "--out", out).exitCode());
        assertTrue(Files.readString(out).contains("2. g4??"));
    }

    @Test
    void aRunCutShortLeavesAnEarlierOutputAlone() throws IOException {
        Path out = Files.writeString(folder.resolve("out.pgn"), "earlier");
        CommandResult result = annotate(games(FOOLS_MATE + FOOLS_MATE + "\0\0x"), "--out", out);
        assertEquals("earlier", Files.readString(out));
        assertTrue(result.err().contains("out.partial.pgn"), result.err());
        assertTrue(annotate(games(FOOLS_MATE), "--out", out).err().contains(", kept"), "the partial run is resumed");
    }

    @Test
    void mistakesAboutMateAreExplainedHoweverLopsidedTheGame() {
        Path games = SharedData.path("faults/missed-mates.pgn");
        String pgn =
                Commands.run("annotate", games.toString(), "--nodes", "20000").out();
        assertTrue(pgn.contains("h3 misses mate in 1."), pgn);
        assertTrue(pgn.matches("(?s).*Qh8\\+ [^.]*gives up the queen to Kxh8\\..*"), pgn);
        assertTrue(pgn.contains("Nf6 allows Qxf7#."), pgn);
    }

    @Test
    void gamesReviewedAtThisEffortOrMoreAreKept() throws IOException {
        Path out = folder.resolve("out.pgn");
        Path page = folder.resolve("page.html");
        assertEquals(0, keptGames(annotate(games(FOOLS_MATE), "--out", out, "--html", page)));
        String firstPage = Files.readString(page);
        assertEquals(1, keptGames(annotate(out, "--html", page)));
        assertEquals(firstPage, Files.readString(page));
        assertEquals(1, keptGames(annotate(games(SCHOLARS_MATE + FOOLS_MATE), "--out", out)));
        assertEquals(2, keptGames(annotate(out, "--nodes", "5")));
        assertEquals(0, keptGames(annotate(out, "--again")));
        assertEquals(0, keptGames(Commands.run("annotate", out.toString(), "--depth", "4")));
    }

    private static long keptGames(CommandResult result) {
        assertEquals(0, result.exitCode(), result.err());
        return result.err().lines().filter(line -> line.endsWith(", kept")).count();
    }

    @Test
    void threadsChangeNeitherTheOrderNorTheNotes() throws IOException {
        Path games = games((SCHOLARS_MATE + BROKEN + FOOLS_MATE).repeat(8));
        assertEquals(annotate(games), annotate(games, "--threads", "3"));
    }

    @Test
    void aPlayersMistakesBecomeASummaryAndPuzzles() throws IOException {
        Path games = games(FOOLS_MATE + SCHOLARS_MATE);
        Path epd = folder.resolve("mine.epd");
        CommandResult result =
                annotate(games, "--player", "zoe SMITH", "--puzzles", epd, "--out", folder.resolve("out.pgn"));
        assertTrue(result.out().startsWith("Smith, Zoë: 1 game, "), result.out());
        List<Epd> puzzles = Files.readAllLines(epd).stream().map(Epd::parse).toList();
        assertTrue(puzzles.stream().allMatch(puzzle -> puzzle.text("id").matches("Game 2, .*Black")));
        Epd last = puzzles.get(puzzles.size() - 1);
        assertEquals(List.of("Nf6"), last.operands("am"));
        assertTrue(last.operands("bm").contains("g6"), last.format());

        Path pgn = folder.resolve("mine.pgn");
        annotate(games, "--player", "Smith", "--puzzles", pgn);
        List<PgnEntry> asGames = Texts.readPgn(Files.readString(pgn));
        assertEquals(puzzles.size(), asGames.size());
        assertEquals(
                last.position().key(),
                ((PgnGame) asGames.get(asGames.size() - 1)).start().key());
    }

    @Test
    void aPlayerWhoIsInNoGameIsToldWhoIs() throws IOException {
        CommandResult result = annotate(games(SCHOLARS_MATE), "--player", "Jones");
        assertEquals(1, result.exitCode());
        assertTrue(result.err().contains("'Smith, Zoë'"), result.err());
        assertTrue(result.out().contains("Nf6??"));
    }

    @Test
    void aLichessExportGetsOneVerdictAMove() {
        Path export = SharedData.path("pgn/lichess-analysis.pgn");
        assertTrue(annotate(export).err().contains("--replace-notes"));
        String replaced = annotate(export, "--replace-notes").out();
        assertFalse(replaced.contains("→"), replaced);
        assertTrue(replaced.contains("White resigns."), replaced);
    }

    @Test
    void aFileIsReplacedOnlyIfItsEncodingIsSure() throws IOException {
        byte[] bytes = FOOLS_MATE.replace("</script>", "Dvořák").getBytes(Charset.forName("windows-1250"));
        Path games = Files.write(folder.resolve("games.pgn"), bytes);
        CommandResult refused = annotate(games, "--out", games);
        assertEquals(2, refused.exitCode());
        assertTrue(refused.err().contains("--encoding"), refused.err());
        assertArrayEquals(bytes, Files.readAllBytes(games));
        assertEquals(
                0, annotate(games, "--out", games, "--encoding", "windows-1250").exitCode());
        assertTrue(Files.readString(games).contains("Dvořák"));
    }

    @Test
    void aGzipFileIsWrittenAndCanBeReviewedInPlace() throws IOException {
        Path packed = folder.resolve("out.pgn.gz");
        String plain = annotate(games(FOOLS_MATE)).out();
        annotate(games(FOOLS_MATE), "--out", packed);
        assertEquals(1, keptGames(annotate(packed, "--out", packed)));
        try (InputStream in = new GZIPInputStream(Files.newInputStream(packed))) {
            assertEquals(plain, new String(in.readAllBytes(), UTF_8));
        }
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
