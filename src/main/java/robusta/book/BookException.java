package robusta.book;

import java.nio.file.Path;

/** A book that cannot be used. The message names the file and the cause, for the user to read. */
public final class BookException extends Exception {
    private static final long serialVersionUID = 1;

    BookException(Path file, String cause) {
        super("cannot use book " + file + ": " + cause);
    }
}
