package robusta.engine;

/** A setting was refused, and the old value stays. The message gives the user the cause, and the remedy if any. */
public final class OptionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public OptionException(String message) {
        super(message);
    }

    public OptionException(String message, Throwable cause) {
        super(message, cause);
    }
}
