package robusta.notation;

import java.io.IOException;
import java.util.regex.Pattern;
import robusta.io.LineReader;

/** Streams the positions of an EPD file, passing over blank rows, comment lines and the title at its top. */
public final class EpdReader {
    private static final Pattern NO_DATA = Pattern.compile("[\\s,;]*+$|\\s*+(?:[#%;]|//)");
    private static final Pattern SOME_RANKS =
            Pattern.compile("/[1-8pnbrqk]{1,9}/[1-8pnbrqk]{1,9}/", Pattern.CASE_INSENSITIVE);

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
        for (String line = lines.readPiece(); line != null; line = lines.readPiece()) {
            if (lines.lineGoesOn()) {
                while (lines.lineGoesOn()) {
                    lines.readPiece();
                }
                throw new NotationException(LineReader.TOO_LONG);
            }
            if (!NO_DATA.matcher(Blanks.normalise(line)).lookingAt()) {
                pastTitle |= SOME_RANKS.matcher(line).find();
                if (pastTitle) {
                    return Epd.parse(line);
                }
            }
        }
        return null;
    }
}
