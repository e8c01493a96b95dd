package robusta.uci;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import robusta.engine.Engine;
import robusta.engine.Option;
import robusta.engine.OptionException;
import robusta.engine.OptionMenu;
import robusta.engine.Options;

/** Declares every option, keeps those that concern the protocol alone, and hands the rest to the engine. */
final class UciOptions {
    private static final int DEFAULT_MOVE_OVERHEAD = 10;

    private static final String EMPTY = "<empty>";

    private final Output output;
    private int moveOverhead = DEFAULT_MOVE_OVERHEAD;
    private boolean chess960;
    private boolean showWdl;

    UciOptions(Output output) {
        this.output = output;
    }

    static List<String> declarations() {
        OptionMenu menu = OptionMenu.listing();
        new UciOptions(null).offerAll(menu, null); // a listing runs no action
        List<String> lines = new ArrayList<>();
        for (Option option : menu.offered()) {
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
        String name = String.join(" ", words.subList(nameStart, nameEnd));
        OptionMenu menu = OptionMenu.setting(name, value.equals(EMPTY) ? "" : value);
        offerAll(menu, engine);
        menu.requirePicked();
    }

    private void offerAll(OptionMenu menu, Engine engine) {
        Options.offerAll(menu, engine);
        if (menu.offer(Option.check("Ponder", false))) {
            menu.flag(); // it only tells a GUI that "go ponder" works
        }
        if (menu.offer(Option.spin("Move Overhead", DEFAULT_MOVE_OVERHEAD, 0, 10_000))) {
            moveOverhead = menu.number();
        }
        if (menu.offer(Option.check("UCI_Chess960", false))) {
            chess960 = menu.flag();
        }
        if (menu.offer(Option.check("UCI_ShowWDL", false))) {
            showWdl = menu.flag();
        }
        if (menu.offer(Option.string("Debug Log File"))) {
            Path file = menu.path();
            output.replaceLog(file == null ? null : DebugLog.open(file));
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
