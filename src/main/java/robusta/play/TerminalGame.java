package robusta.play;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import robusta.api.GameRecord;
import robusta.api.GameState;
import robusta.api.SearchLimits;
import robusta.api.Side;
import robusta.io.LineReader;

/** One game between a person and the engine. */
public final class TerminalGame {
    /** The person's name in the game's tags. */
    public static final String PLAYER = "You";

    private static final String HELP =
            "Type a move, such as e4, Nf3, O-O or g1f3; or undo, hint, moves, board, resign or quit.";

    /** {@code clock} is null for a game without one. */
    public record Terms(GameState start, Side person, GameClock clock) {}

    private final Side person;
    private final GameClock clock;
    private final Opponent opponent;
    private final Keyboard keyboard;
    private final GameScreen screen;
    private final GameFile file;
    private final LocalDate date = LocalDate.now(ZoneId.systemDefault());
    private GameState game;
    private boolean begun;

    /** Null while the game goes on. */
    private Ending ending;

    public TerminalGame(Terms terms, Opponent opponent, LineReader input, GameScreen screen, GameFile file) {
        this.game = terms.start();
        this.person = terms.person();
        this.clock = terms.clock();
        this.opponent = opponent;
        this.keyboard = new Keyboard(input);
        this.screen = screen;
        this.file = file;
    }

    /** Plays until the game or the input ends, and returns the game as it was saved. */
    public GameRecord play() throws IOException {
        screen.say("You have " + Ending.name(person) + " against Robusta at " + opponent.elo()
                + " Elo. Every move is saved in " + file.path() + ".");
        screen.say(HELP);
        screen.board(game, person);
        while (ending == null) {
            if (game.status().isOver()) {
                ending = Ending.onTheBoard(game);
            } else if (game.sideToMove() == person) {
                askPerson();
            } else {
                askOpponent();
            }
        }
        GameRecord record = record(ending);
        boolean worthSaving = begun || !ending.equals(Ending.UNFINISHED);
        if (worthSaving) {
            file.saveFinished(record);
        }
        screen.say(worthSaving ? ending.sentence() + " Saved in " + file.path() + "." : "No move was played.");
        return record;
    }

    private void askOpponent() {
        opponent.awaitReady();
        SearchLimits limits = SearchLimits.NONE;
        if (clock != null) {
            clock.start(person.other());
            limits = limits.withClock(clock.remaining(person.other()), clock.increment(), 0);
        }
        String move = opponent.move(game, limits);
        String written = GameScreen.numbered(game, move);
        if (make(move)) {
            screen.say("Robusta plays " + written);
            screen.board(game, person);
        }
    }

    private void askPerson() throws IOException {
        if (clock != null) {
            clock.start(person);
        }
        screen.prompt(game, clock);
        try {
            String line = clock == null ? keyboard.read() : keyboard.read(clock.remaining(person));
            if (line == null) {
                screen.say("");
            }
            obey(line == null ? "quit" : line.strip());
        } catch (TimeoutException tooLate) {
            screen.say("");
            ending = Ending.flagFall(game);
        }
    }

    private void obey(String line) {
        switch (line.toLowerCase(Locale.ROOT)) {
            case "" -> {}
            case "undo", "back", "takeback" -> undo();
            case "hint" -> screen.say("Try " + game.toSan(opponent.hint(game)) + ".");
            case "moves" -> screen.say(String.join(" ", legalMoves()));
            case "board" -> screen.board(game, person);
            case "resign" -> ending = Ending.resignation(person);
            case "quit", "exit" -> ending = Ending.UNFINISHED;
            case "help", "?" -> screen.say(HELP);
            default -> tryMove(line);
        }
    }

    private List<String> legalMoves() {
        return game.legalMoves().stream().map(game::toSan).sorted().toList();
    }

    private void tryMove(String typed) {
        String move;
        try {
            move = TypedMove.read(game, typed);
        } catch (IllegalArgumentException refused) {
            screen.say(refused.getMessage() + ". Type moves for the legal ones, or help.");
            return;
        }
        if (make(move) && game.status().isOver()) {
            screen.board(game, person);
        }
    }

    /** Returns false if the move came too late. */
    private boolean make(String move) {
        if (clock != null && !clock.press()) {
            ending = Ending.flagFall(game);
            return false;
        }
        advanceTo(game.play(move));
        return true;
    }

    /** Takes back the reply and the person's move. The clocks stay as they are. */
    private void undo() {
        if (game.moves().size() < 2) {
            screen.say("You have no move to take back.");
            return;
        }
        advanceTo(game.undo().undo());
        screen.board(game, person);
    }

    private void advanceTo(GameState state) {
        game = state;
        begun = true;
        file.saveSoFar(record(Ending.UNFINISHED));
    }

    private GameRecord record(Ending end) {
        String engine = Ending.name(person.other());
        GameRecord record = GameRecord.of(game)
                .withTag("Event", "Casual game")
                .withTag("Date", date.toString().replace('-', '.'))
                .withTag("Round", "-")
                .withTag(Ending.name(person), PLAYER)
                .withTag(engine, "Robusta")
                .withTag(engine + "Elo", Integer.toString(opponent.elo()))
                .withTag("TimeControl", clock == null ? "-" : clock.timeControl());
        return record.withResult(end.result()).withTag("Termination", end.termination());
    }
}
