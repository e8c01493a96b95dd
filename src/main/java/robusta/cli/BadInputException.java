package robusta.cli;

/** Ends a command with {@link ExitCode#BAD_INPUT} and a message that names the file, the line and the cause. */
final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadInputException(String message) {
        super(message);
    }

    BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Refuses a number outside {@code min..max}, calling it by the name that the user typed. */
    static void requireRange(String name, long value, long min, long max) {
        if (value < min) {
            throw new BadInputException(name + " must be at least " + min + ", but is " + value);
        }
        if (value > max) {
            throw new BadInputException(name + " must be at most " + max + ", but is " + value);
        }
    }
}
