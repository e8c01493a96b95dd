package robusta.engine;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import robusta.notation.NotationException;

/** A setting's name and the values that it takes. Each check throws {@link OptionException} for any other value. */
public record Option(String name, Kind kind, String initial, int min, int max) {
    /** The kinds of option, as UCI names them. */
    public enum Kind {
        SPIN,
        CHECK,
        STRING,
        BUTTON
    }

    public static Option spin(String name, int initial, int min, int max) {
        return new Option(name, Kind.SPIN, Integer.toString(initial), min, max);
    }

    public static Option check(String name, boolean initial) {
        return new Option(name, Kind.CHECK, Boolean.toString(initial), 0, 0);
    }

    /** An option whose text is empty at first. */
    public static Option string(String name) {
        return new Option(name, Kind.STRING, "", 0, 0);
    }

    public static Option button(String name) {
        return new Option(name, Kind.BUTTON, "", 0, 0);
    }

    public boolean isNamed(String text) {
        return name.equalsIgnoreCase(text);
    }

    public int initialNumber() {
        return number(initial);
    }

    public int number(String text) {
        try {
            return inRange(Integer.parseInt(text));
        } catch (NumberFormatException notANumber) {
            throw outOfRange(NotationException.quote(text));
        }
    }

    public int inRange(int value) {
        if (value < min || value > max) {
            throw outOfRange(Integer.toString(value));
        }
        return value;
    }

    public boolean flag(String text) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new OptionException(name + " must be true or false, not " + NotationException.quote(text));
        }
        return Boolean.parseBoolean(text);
    }

    public Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new OptionException(name + ": " + NotationException.quote(text) + " is not a path", invalid);
        }
    }

    private OptionException outOfRange(String value) {
        return new OptionException(name + " must be a whole number from " + min + " to " + max + ", not " + value);
    }
}
