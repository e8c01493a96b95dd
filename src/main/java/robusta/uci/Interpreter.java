package robusta.uci;

import java.util.ArrayList;
import java.util.List;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.engine.Engine;
import robusta.engine.OptionException;
import robusta.engine.Options;
import robusta.engine.WarmUp;
import robusta.nnue.Kernels;
import robusta.notation.NotationException;
import robusta.notation.UciMove;
import robusta.search.job.Limits;
import robusta.search.job.SearchReport;

/** What the queued commands do. Only the worker's thread comes here. */
final class Interpreter implements AutoCloseable {
    private static final String NO_POSITION = "there is no valid position; send a new one";

    private final Output output;
    private final WarmUp warmUp;
    private final UciOptions options;
    private final CurrentGame game = new CurrentGame();
    private final ConsoleCommands console;
    private final Engine engine;

    /** Kept for the first queued command, since nothing may come before {@code uciok}. */
    private final List<String> startNotices = new ArrayList<>();

    /** Whether {@code ucinewgame} has come, and no {@code isready} or search since. */
    private boolean gameIsStarting;

    Interpreter(Output output, WarmUp warmUp) {
        this.output = output;
        this.warmUp = warmUp;
        this.options = new UciOptions(output);
        this.console = new ConsoleCommands(output, options);
        this.engine = newEngine();
        engine.onNotice(output::notice);
        if (!Kernels.isVector(Kernels.best())) {
            startNotices.add("kernel: " + Kernels.best().description());
        }
    }

    private Engine newEngine() {
        try {
            return new Engine();
        } catch (OptionException smallHeap) {
            startNotices.add(smallHeap.getMessage() + "; using Hash " + Options.HASH.min());
            return new Engine(Options.HASH.min(), 1);
        }
    }

    /** Returns the {@code bestmove} line of a search, and null for any other command. */
    String carryOut(Task task) throws InterruptedException {
        startNotices.forEach(output::notice);
        startNotices.clear();
        if (task.isSearch()) {
            gameIsStarting = false;
            String answer = searchSafely(task);
            task.awaitRelease();
            return answer;
        }
        try {
            dispatch(task);
        } catch (OptionException | NotationException refused) {
            output.error(refused.getMessage());
        } catch (RuntimeException | Error failure) {
            output.failure(failure);
        }
        return null;
    }

    private void dispatch(Task task) {
        Command command = task.command();
        switch (command.name()) {
            case "isready" -> answerReady();
            case "setoption" -> options.set(command, engine);
            case "ucinewgame" -> startGame();
            case "position" -> setPosition(command);
            case "go" -> console.perft(position(), task.go().perftDepth(), task.control());
            case "d" -> console.display(position());
            case "eval" -> console.evaluate(position(), engine);
            case "bench" -> console.bench(command.arguments(), warmUp, task.control());
            default -> console.help();
        }
    }

    private void startGame() {
        engine.newGame();
        gameIsStarting = true;
    }

    /** Clients allow time before a game. At any other moment, some start a second engine while they wait. */
    private void answerReady() {
        if (gameIsStarting) {
            gameIsStarting = false;
            warmUp.await();
        }
        output.send("readyok");
    }

    private void setPosition(Command command) {
        if (command.isTooLong()) {
            game.refuse();
        } else {
            game.set(command.arguments(), options.chess960());
        }
    }

    private Position position() {
        if (!game.isValid()) {
            throw new NotationException(NO_POSITION);
        }
        return game.position();
    }

    private String searchSafely(Task task) {
        if (task.command().isTooLong()) {
            return "bestmove 0000";
        }
        if (!game.isValid()) {
            output.error(NO_POSITION);
            return "bestmove 0000";
        }
        SearchReporter reporter = new SearchReporter(output, game.position(), options);
        try {
            return search(task, reporter);
        } catch (RuntimeException | Error failure) {
            output.failure(failure);
            return reporter.bestMoveOr(MoveGenerator.legalMoves(game.position()));
        }
    }

    private String search(Task task, SearchReporter reporter) {
        GoCommand go = task.go();
        go.mistakes().forEach(output::error);
        if (!go.unknownWords().isEmpty()) {
            output.notice("go: skipped " + NotationException.quote(String.join(" ", go.unknownWords())));
        }
        Position position = game.position();
        Limits limits = go.limits(position.sideToMove(), options.moveOverhead());
        SearchReport report = engine.search(position, limits, task.control(), rootMoves(go, position), reporter);
        reporter.onFinalReport(report);
        return reporter.bestMoveOr();
    }

    private List<Integer> rootMoves(GoCommand go, Position position) {
        List<Integer> moves = new ArrayList<>();
        List<String> illegal = new ArrayList<>();
        for (String text : go.searchMoves()) {
            int move = UciMove.find(position, text);
            if (move != Move.NONE) {
                moves.add(move);
            } else if (!text.equals("0000")) { // how python-chess writes an empty list
                illegal.add(text);
            }
        }
        if (!illegal.isEmpty()) {
            output.notice("searchmoves: not legal here: " + NotationException.quote(String.join(" ", illegal))
                    + (moves.isEmpty() ? "; searching every move" : ""));
        }
        return moves;
    }

    @Override
    public void close() {
        engine.close();
    }
}
