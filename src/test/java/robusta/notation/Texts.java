package robusta.notation;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import robusta.io.LineReader;
import robusta.io.TextInput;

/** PGN to and from strings. */
public final class Texts {
    private Texts() {}

    public static LineReader lines(byte[] bytes) throws IOException {
        return TextInput.QUIET.open("test", new ByteArrayInputStream(bytes));
    }

    public static List<PgnEntry> readPgn(LineReader lines) throws IOException {
        try (lines) {
            PgnReader reader = new PgnReader(lines);
            List<PgnEntry> entries = new ArrayList<>();
            for (PgnEntry entry = reader.next(); entry != null; entry = reader.next()) {
                entries.add(entry);
            }
            return entries;
        }
    }

    public static List<PgnEntry> readPgn(String text) {
        try {
            return readPgn(new LineReader("test", new StringReader(text)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static PgnGame readGame(String text) {
        List<PgnEntry> entries = readPgn(text);
        if (entries.size() == 1 && entries.get(0) instanceof PgnGame game) {
            return game;
        }
        throw new AssertionError("not one game: " + entries);
    }

    public static String writePgn(List<? extends PgnEntry> entries) {
        StringWriter text = new StringWriter();
        PgnWriter writer = new PgnWriter(text);
        try {
            for (PgnEntry entry : entries) {
                writer.write(entry);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
