package robusta.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import robusta.notation.NotationException;

/**
 * One pass over the options, each written {@code if (menu.offer(option)) action}. The same code so lists them and sets
 * one. A lambda or a class for each action would have to be loaded before {@code uciok}.
 */
public final class OptionMenu {
    private final List<Option> offered = new ArrayList<>();
    private final String name;
    private final String value;
    private Option picked;

    private OptionMenu(String name, String value) {
        this.name = name;
        this.value = value;
    }

    /** A pass that picks no option, so that no action runs. */
    public static OptionMenu listing() {
        return new OptionMenu("", "");
    }

    /** A pass that picks the option of this name, in any case. */
    public static OptionMenu setting(String name, String value) {
        return new OptionMenu(name, value);
    }

    /** Whether this is the option to set. */
    public boolean offer(Option option) {
        offered.add(option);
        if (!option.isNamed(name)) {
            return false;
        }
        picked = option;
        return true;
    }

    public List<Option> offered() {
        return List.copyOf(offered);
    }

    public void requirePicked() {
        if (picked == null) {
            throw new OptionException("there is no option " + NotationException.quote(name));
        }
    }

    public int number() {
        return picked.number(value);
    }

    public boolean flag() {
        return picked.flag(value);
    }

    String text() {
        return value;
    }

    /** Null if the value is empty. */
    public Path path() {
        return value.isEmpty() ? null : picked.path(value);
    }
}
