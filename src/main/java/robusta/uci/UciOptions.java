package robusta.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import robusta.engine.Engine;
import robusta.engine.Option;
import robusta.engine.OptionException;
import robusta.engine.Options;

/** Declares every option, keeps those that concern the protocol alone, and hands the rest to the engine. */
final class UciOptions {
    private static final Option PONDER = Option.check("Ponder", false);
    private static final Option MOVE_OVERHEAD = Option.spin("Move Overhead", 10, 0, 10_000);
    private static final Option CHESS960 = Option.check("UCI_Chess960", false);
    private static final Option SHOW_WDL = Option.check("UCI_ShowWDL", false);
    private static final Option DEBUG_LOG_FILE = Option.string("Debug Log File");

    private static final String EMPTY = "<empty>";

    private final Output output;
    private int moveOverhead = MOVE_OVERHEAD.initialNumber();
    private boolean chess960;
    private boolean showWdl;

    UciOptions(Output output) {
        this.output = output;
    }

    static List<String> declarations() {
        List<Option> options = new ArrayList<>(Options.all());
        options.addAll(List.of(PONDER, MOVE_OVERHEAD, CHESS960, SHOW_WDL, DEBUG_LOG_FILE));
        List<String> lines = new ArrayList<>();
        for (Option option : options) {
            lines.add(declaration(option));
        }
        return lines;
    }

    private static String declaration(Option option) {
        String line =
                "option name " + option.name() + " type " + option.kind().name().toLowerCase(Locale.ROOT);
        if (option.kind() != Option.Kind.BUTTON) {
            line += " default " + (option.initial().isEmpty() ? EMPTY : option.initial());
        }
        return option.kind() == Option.Kind.SPIN ? line + " min " + option.min() + " max " + option.max() : line;
    }

    /** Carries out a {@code setoption}, or throws {@link OptionException}. */
    void set(Command command, Engine engine) {
        List<String> words = command.arguments();
        int nameStart = words.indexOf("name") + 1;
        int nameEnd = words.contains("value") ? words.indexOf("value") : words.size();
        if (nameStart == 0 || nameStart >= nameEnd) {
            throw new OptionException("the form is: setoption name NAME [value VALUE]");
        }
        String value = command.textFrom(nameEnd + 1);
        set(String.join(" ", words.subList(nameStart, nameEnd)), value.equals(EMPTY) ? "" : value, engine);
    }

    private void set(String name, String value, Engine engine) {
        if (PONDER.isNamed(name)) {
            PONDER.flag(value); // it only tells a GUI that "go ponder" works
        } else if (MOVE_OVERHEAD.isNamed(name)) {
            moveOverhead = MOVE_OVERHEAD.number(value);
        } else if (CHESS960.isNamed(name)) {
            chess960 = CHESS960.flag(value);
        } else if (SHOW_WDL.isNamed(name)) {
            showWdl = SHOW_WDL.flag(value);
        } else if (DEBUG_LOG_FILE.isNamed(name)) {
            output.replaceLog(value.isEmpty() ? null : DebugLog.open(DEBUG_LOG_FILE.path(value)));
        } else {
            Options.set(engine, name, value);
        }
    }

    int moveOverhead() {
        return moveOverhead;
    }

    boolean chess960() {
        return chess960;
    }

    boolean showWdl() {
        return showWdl;
    }
}
