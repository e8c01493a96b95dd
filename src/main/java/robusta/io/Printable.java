package robusta.io;

import java.io.IOException;
import java.io.Writer;

/** Keeps a user's text from steering a terminal: control characters become U+FFFD. Tabs and line ends stay. */
public final class Printable {
    private static final char REPLACEMENT = 0xFFFD;

    private Printable() {}

    public static String of(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = steers(letters[i]) ? REPLACEMENT : letters[i];
        }
        return new String(letters);
    }

    public static Writer writer(Writer out) {
        return new Writer() {
            @Override
            public void write(char[] text, int start, int length) throws IOException {
                out.write(of(new String(text, start, length)));
            }

            @Override
            public void flush() throws IOException {
                out.flush();
            }

            @Override
            public void close() throws IOException {
                out.close();
            }
        };
    }

    private static boolean steers(char c) {
        boolean reordersLine = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        return reordersLine || (Character.isISOControl(c) && c != '\t' && c != '\n' && c != '\r');
    }
}
