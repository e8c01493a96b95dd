package robusta.fuzz;

import java.io.IOException;
import java.util.List;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.Texts;

/** Any text can be read as PGN, and every game found in it survives being written and read. */
public final class PgnTarget {
    private PgnTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        List<PgnEntry> entries;
        try {
            entries = Texts.readPgn(Texts.lines(input));
        } catch (IOException notText) {
            return;
        }
        for (PgnEntry entry : entries) {
            String text = Texts.writePgn(List.of(entry));
            if (entry instanceof PgnGame && !Texts.readPgn(text).equals(List.of(entry))) {
                throw new AssertionError("changed by writing: " + entry + "\n" + text);
            }
        }
    }
}
