package robusta.notation;

/** Text that is not the position or move it should be. The message names the cause, for the user to read. */
public final class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 40;

    public NotationException(String message) {
        super(message);
    }

    /** A piece of the user's input in quotes, shortened if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...") + "'";
    }
}
