package robusta.tablebase;

/** A file is not the table that its name promises. The message gives the cause, for the user to read. */
final class DamagedTableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DamagedTableException(String cause) {
        super(cause);
    }

    static void require(boolean condition, String cause) {
        if (!condition) {
            throw new DamagedTableException(cause);
        }
    }
}
