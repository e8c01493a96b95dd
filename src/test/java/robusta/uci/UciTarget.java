package robusta.uci;

import java.io.ByteArrayInputStream;
import java.util.List;
import robusta.chess.Colour;
import robusta.engine.Option;
import robusta.engine.OptionException;
import robusta.engine.Options;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.search.job.Limits;

/** A fuzz target, beside the parsers that it needs to see. Commands are parsed only: none searches or opens a file. */
public final class UciTarget {
    private UciTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        CommandReader reader = new CommandReader(new ByteArrayInputStream(input));
        CurrentGame game = new CurrentGame();
        for (Command command = reader.read(); command != null; command = reader.read()) {
            switch (command.name()) {
                case "position" -> checkPosition(game, command.arguments(), input.length % 2 == 0);
                case "go" -> checkGo(new GoCommand(command.arguments()));
                case "setoption" -> checkValue(command.textFrom(3));
                default -> {}
            }
        }
    }

    /** A game that reuses the moves it was sent before must end where a new one does. */
    private static void checkPosition(CurrentGame game, List<String> words, boolean chess960) {
        if (!outcome(game, words, chess960).equals(outcome(new CurrentGame(), words, chess960))) {
            throw new AssertionError("the position depends on earlier commands: " + words);
        }
    }

    private static String outcome(CurrentGame game, List<String> words, boolean chess960) {
        try {
            game.set(words, chess960);
            return Fen.format(game.position());
        } catch (NotationException refused) {
            return refused.getMessage();
        }
    }

    private static void checkGo(GoCommand go) {
        for (int mover = Colour.WHITE; mover <= Colour.BLACK; mover++) {
            Limits limits = go.limits(mover, 10);
            boolean clockRunsBackwards =
                    limits.clock() != null && limits.clock().remainingMillis() < 0;
            if (limits.depth() < 1 || limits.nodes() < 0 || limits.moveMillis() < 0 || clockRunsBackwards) {
                throw new AssertionError("impossible limits: " + limits);
            }
        }
    }

    private static void checkValue(String value) {
        for (Option option : List.of(Options.HASH, Option.check("Ponder", false), Option.string("EvalFile"))) {
            try {
                switch (option.kind()) {
                    case SPIN -> option.number(value);
                    case CHECK -> option.flag(value);
                    default -> option.path(value);
                }
            } catch (OptionException refused) {
                // With its cause, as it should be.
            }
        }
    }
}
