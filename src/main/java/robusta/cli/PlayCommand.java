package robusta.cli;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import robusta.analysis.Analyst;
import robusta.analysis.review.SingleReview;
import robusta.api.GameRecord;
import robusta.api.GameState;
import robusta.api.Side;
import robusta.cli.terminal.LiveRows;
import robusta.cli.terminal.ProgressBar;
import robusta.engine.Engine;
import robusta.engine.Options;
import robusta.io.AtomicFile;
import robusta.io.LineReader;
import robusta.io.SameFile;
import robusta.io.TextInput;
import robusta.notation.Fen;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;
import robusta.play.GameClock;
import robusta.play.GameFile;
import robusta.play.GameScreen;
import robusta.play.Opponent;
import robusta.play.TerminalGame;

@Command(
        name = "play",
        description = {
            "Play a game against Robusta in the terminal.",
            "Type moves such as e4, Nf3 or g1f3; or undo, hint, moves, board, resign or quit."
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta play --elo 800",
            "  robusta play --black --clock 10+5 --out game.pgn --review game.html",
        })
final class PlayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--elo", paramLabel = "N", description = "Robusta's rating, from 500 to 3200 (default: 1500).")
    int elo = Options.ELO.initialNumber();

    @Option(names = "--black", description = "Take the black pieces.")
    boolean black;

    @Option(names = "--fen", paramLabel = "FEN", description = "Start from this position.")
    String fen = Fen.START;

    @Option(names = "--clock", paramLabel = "M+S", description = "Minutes each, and seconds added for a move.")
    String clock;

    @Option(
            names = "--out",
            paramLabel = "F.pgn",
            description = "Where the game is saved (default: robusta-DATE.pgn). An earlier file is never replaced.")
    Path out = Path.of("robusta-" + LocalDate.now(ZoneId.systemDefault()) + ".pgn");

    @Option(names = "--review", paramLabel = "F.html", description = "Afterwards, review the game as a web page.")
    Path review;

    @Override
    public Integer call() throws IOException {
        BadInputException.requireRange("--elo", elo, Options.ELO.min(), Options.ELO.max());
        TerminalGame.Terms terms = new TerminalGame.Terms(start(), black ? Side.BLACK : Side.WHITE, clock());
        if (TextInput.isStandardStream(out) || (review != null && TextInput.isStandardStream(review))) {
            throw new BadInputException("the board takes stdout, so --out and --review need a file's name");
        }
        if (SameFile.isOutput(review, out)) {
            throw new BadInputException("--review " + review + ": the page needs a file of its own");
        }
        PrintWriter screen = spec.commandLine().getOut();
        GameFile file = new GameFile(out, screen);
        boolean coloured = LiveRows.isPossible()
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        LineReader input = new LineReader("stdin", new InputStreamReader(System.in, Charset.defaultCharset()));
        try (AtomicFile page = review == null ? null : AtomicFile.create(review);
                Opponent opponent = new Opponent(elo)) {
            GameRecord game = new TerminalGame(terms, opponent, input, new GameScreen(screen, coloured), file).play();
            if (page != null && !game.game().moves().isEmpty()) {
                screen.println(review(game, page));
                screen.println("The review is in " + review + ".");
            }
        }
        return ExitCode.DONE;
    }

    private GameState start() {
        GameState start;
        try {
            start = GameState.of(Fen.format(Fen.parseEither(fen), true));
        } catch (IllegalArgumentException bad) {
            throw new BadInputException("--fen: " + bad.getMessage(), bad);
        }
        if (start.status().isOver()) {
            throw new BadInputException("--fen: the game is already over there (" + start.result() + ")");
        }
        return start;
    }

    private GameClock clock() {
        try {
            return clock == null ? null : GameClock.parse(clock, System::nanoTime);
        } catch (IllegalArgumentException bad) {
            throw new BadInputException("--clock: " + bad.getMessage(), bad);
        }
    }

    private String review(GameRecord game, AtomicFile page) throws IOException {
        PgnGame pgn = (PgnGame) new PgnReader(new LineReader("the game", new StringReader(game.toPgn()))).next();
        try (Analyst analyst = new Analyst(new Engine());
                ProgressBar bar = new ProgressBar(spec.commandLine().getErr())) {
            String summary = SingleReview.writePage(
                    pgn, TerminalGame.PLAYER, analyst, page.writer(), share -> bar.show(share, "reviewing"));
            page.commit();
            return summary;
        }
    }
}
