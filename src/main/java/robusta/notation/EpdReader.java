package robusta.notation;

import java.io.IOException;
import java.util.regex.Pattern;
import robusta.io.LineReader;

/** Streams the positions of an EPD file, passing over blank rows, comment lines and the title at its top. */
public final class EpdReader {
    private static final Pattern NO_DATA = Pattern.compile("[\\s,;]*+$|\\s*+(?:[#%;]|//)");
    private static final Pattern SOME_RANKS =
            Pattern.compile("/[1-8pnbrqk]{1,9}(?:/[1-8pnbrqk]{1,9}/| [wb] )", Pattern.CASE_INSENSITIVE);

    private final LineReader lines;
    private boolean pastTitle;

    public EpdReader(LineReader lines) {
        this.lines = lines;
    }

    /**
     * The next position, or null when there are no more.
     *
     * @throws NotationException for a line that cannot be read, after which reading can go on
     */
    public Epd next() throws IOException {
        CharSequence line = nextLine();
        return line == null ? null : Epd.parse(line.toString());
    }

    /** As {@link #next}, but the line is not parsed. Its text holds only until the next read. */
    public CharSequence nextLine() throws IOException {
        for (CharSequence line = lines.readPieceInPlace(); line != null; line = lines.readPieceInPlace()) {
            if (lines.lineGoesOn()) {
                while (lines.lineGoesOn()) {
                    lines.readPieceInPlace();
                }
                throw new NotationException(LineReader.TOO_LONG);
            }
            if (holdsData(line)) {
                pastTitle = pastTitle || SOME_RANKS.matcher(line).find();
                if (pastTitle) {
                    return line;
                }
            }
        }
        return null;
    }

    private static boolean holdsData(CharSequence line) {
        // The first test spares a book of millions of lines the second.
        return (!line.isEmpty() && Character.isLetterOrDigit(line.charAt(0)))
                || !NO_DATA.matcher(Blanks.normalise(line.toString())).lookingAt();
    }
}
