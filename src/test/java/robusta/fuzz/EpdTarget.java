package robusta.fuzz;

import java.io.IOException;
import robusta.io.LineReader;
import robusta.notation.Epd;
import robusta.notation.EpdReader;
import robusta.notation.NotationException;
import robusta.notation.San;
import robusta.notation.Texts;

/** Each line of an EPD file is refused with a cause, or survives being written and read. */
public final class EpdTarget {
    private EpdTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        try (LineReader lines = Texts.lines(input)) {
            EpdReader reader = new EpdReader(lines);
            boolean more = true;
            while (more) {
                more = checkNext(reader);
            }
        } catch (IOException notText) {
            // A refusal of the whole file, with its cause.
        }
    }

    private static boolean checkNext(EpdReader reader) throws IOException {
        Epd epd;
        try {
            epd = reader.next();
            if (epd == null) {
                return false;
            }
            epd.operands("bm").forEach(move -> San.parse(epd.position(), move));
        } catch (NotationException refused) {
            return true;
        }
        if (!Epd.parse(epd.format()).equals(epd)) {
            throw new AssertionError("changed by writing: " + epd);
        }
        return true;
    }
}
