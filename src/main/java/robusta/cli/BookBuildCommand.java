package robusta.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.analysis.PlayerName;
import robusta.analysis.ScoreJson;
import robusta.book.build.BookBuilder;
import robusta.book.build.Recipe;
import robusta.book.build.Summary;
import robusta.cli.terminal.LiveRows;
import robusta.io.AtomicFile;
import robusta.io.LineReader;
import robusta.io.SameFile;
import robusta.io.TextInput;

@Command(
        name = "build",
        description = {"Make a Polyglot book from the main lines of games.", "Bad games are skipped and counted."},
        customSynopsis = "robusta book build GAMES... --out FILE [OPTIONS]",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta book build twic*.pgn --out masters.bin --min-elo 2500 --min-games 3",
            "  robusta book build games.pgn.zst --out tal.bin --player Tal --weight games",
        })
final class BookBuildCommand implements Callable<Integer> {
    /** A large collection can have thousands, which would bury everything else. */
    private static final int MAX_PROBLEMS_SHOWN = 100;

    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "GAMES", description = "PGN files, plain or compressed; - is stdin.")
    List<Path> files;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The book to write.")
    Path book;

    @Option(names = "--max-ply", paramLabel = "N", description = "How many plies of each game count (default: 40).")
    int maxPly = 40;

    @Option(names = "--min-games", paramLabel = "N", description = "Keep moves played in so many games (default: 1).")
    int minGames = 1;

    @Option(names = "--min-elo", paramLabel = "N", description = "Use games in which both players have this rating.")
    int minElo;

    @Option(names = "--player", paramLabel = "NAME", description = "Use only this player's moves.")
    String player;

    @Option(
            names = "--weight",
            paramLabel = "BY",
            description = "score: 2 for a win and 1 for a draw (default); games: 1 for any game.")
    Recipe.Weight weight = Recipe.Weight.SCORE;

    @Mixin
    EncodingOption encoding;

    @Option(names = "--json", description = "Print the counts as one JSON object.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        Recipe recipe = recipe();
        checkPaths();
        Summary summary;
        Progress progress = new Progress();
        try (AtomicFile file = AtomicFile.create(book);
                BookBuilder builder = new BookBuilder(recipe, scratchFolder(), progress)) {
            // Letters matter only in a player's name.
            TextInput input = new TextInput(encoding.encoding, player == null ? doubt -> {} : progress::println);
            for (Path games : files) {
                try (LineReader lines = input.open(games)) {
                    builder.read(lines);
                }
            }
            summary = builder.write(file.stream());
            if (summary.moves() == 0) {
                throw new BadInputException("no book was written: " + whyEmpty(summary));
            }
            file.commit();
        } finally {
            progress.rows.wipe();
        }
        (json ? List.of(json(summary)) : rows(summary))
                .forEach(spec.commandLine().getOut()::println);
        return ExitCode.ofCheck(summary.unreadable() == 0);
    }

    private Recipe recipe() {
        BadInputException.requireRange("--max-ply", maxPly, 1, Integer.MAX_VALUE);
        BadInputException.requireRange("--min-games", minGames, 1, Integer.MAX_VALUE);
        BadInputException.requireRange("--min-elo", minElo, 0, Integer.MAX_VALUE);
        return new Recipe(maxPly, minGames, minElo, player == null ? null : new PlayerName(player)::colourIn, weight);
    }

    /** All at once, so that a slip in the last name does not cost the time of reading the others. */
    private void checkPaths() throws IOException {
        if (TextInput.isStandardStream(book) || SameFile.isOutput(book, Path.of("-"))) {
            throw new BadInputException(
                    "--out " + book + ": stdout gets the counts, so give the book a file of its own");
        }
        if (book.toString().toLowerCase(Locale.ROOT).matches(".*\\.(pgn|gz)")) {
            throw new BadInputException(
                    "--out " + book + ": this names games, not a book; give a name such as book.bin");
        }
        Outputs.requireApart("--out", book, files);
        for (Path games : files) {
            Outputs.requireStdoutApart(games);
            if (!TextInput.isStandardStream(games) && Files.notExists(games)) {
                throw new BadInputException(games + ": no such file or folder");
            }
        }
    }

    /** Beside the book, since the system's folder for such files often lies in memory. */
    private Path scratchFolder() throws IOException {
        if (!Files.exists(book)) {
            return book.toAbsolutePath().getParent();
        }
        return Files.isRegularFile(book)
                ? book.toRealPath().getParent()
                : Path.of(System.getProperty("java.io.tmpdir"));
    }

    private String whyEmpty(Summary summary) {
        if (summary.games() == 0) {
            return summary.leftOut() == 0 ? "there is no readable game" : "no game fits " + filters();
        }
        if (summary.losingMoves() > 0) {
            return "every move that is left was played only in lost games; try --weight games";
        }
        return summary.rareMoves() == 0 ? "the games have no move to take" : "no move has --min-games " + minGames;
    }

    private String filters() {
        String byName = player == null ? "" : "--player " + player;
        String byRating = minElo == 0 ? "" : "--min-elo " + minElo;
        return byName + (byName.isEmpty() || byRating.isEmpty() ? "" : " and ") + byRating;
    }

    private static List<String> rows(Summary summary) {
        return List.of(
                String.format(
                        Locale.ROOT,
                        "games: %,d used, %,d left out, %,d skipped as unreadable",
                        summary.games(),
                        summary.leftOut(),
                        summary.unreadable()),
                String.format(
                        Locale.ROOT,
                        "moves: %,d kept, %,d too rare, %,d only in lost games",
                        summary.moves(),
                        summary.rareMoves(),
                        summary.losingMoves()),
                String.format(Locale.ROOT, "positions: %,d", summary.positions()));
    }

    private static String json(Summary summary) {
        JsonObject json = new JsonObject();
        json.addProperty("version", ScoreJson.VERSION);
        json.addProperty("games", summary.games());
        json.addProperty("leftOut", summary.leftOut());
        json.addProperty("unreadable", summary.unreadable());
        json.addProperty("positions", summary.positions());
        json.addProperty("moves", summary.moves());
        json.addProperty("rareMoves", summary.rareMoves());
        json.addProperty("losingMoves", summary.losingMoves());
        return json.toString();
    }

    private final class Progress implements BookBuilder.Listener {
        private final PrintWriter err = spec.commandLine().getErr();
        private final LiveRows rows = new LiveRows(spec.commandLine().getOut());
        private final boolean live = !json && LiveRows.isPossible();
        private long problems;

        @Override
        public void onUnreadable(String problem) {
            if (++problems <= MAX_PROBLEMS_SHOWN) {
                println(problem);
            } else if (problems == MAX_PROBLEMS_SHOWN + 1) {
                println("further bad games are only counted");
            }
        }

        @Override
        public void onProgress(long gamesRead) {
            if (live) {
                rows.show(List.of(String.format(Locale.ROOT, "%,d games read", gamesRead)));
            }
        }

        void println(String message) {
            rows.wipe();
            err.println(message);
        }
    }
}
