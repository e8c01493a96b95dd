package robusta.uci;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import robusta.io.LineReader;

/** Cuts a stream into commands. Unlike a file's reader, it never looks ahead, and no input makes it give up. */
final class CommandReader {
    private static final int END = -1;

    private final InputStream in;
    private final byte[] buffer = new byte[8192];
    private byte[] line = new byte[4096];
    private int next;
    private int filled;

    CommandReader(InputStream in) {
        this.in = in;
    }

    /** The next line that is not empty, or null at the end of input. */
    Command read() {
        int length = 0;
        boolean tooLong = false;
        for (int value = nextByte(); value != END; value = nextByte()) {
            if (value == '\n' || value == '\r') {
                if (length > 0) {
                    break;
                }
            } else if (length == LineReader.MAX_LINE_LENGTH) {
                tooLong = true;
            } else {
                line = length < line.length ? line : Arrays.copyOf(line, 2 * length);
                line[length++] = (byte) value;
            }
        }
        return length == 0 ? null : new Command(decode(length), tooLong);
    }

    /** Older Windows GUIs send file names in the system's own encoding. */
    private String decode(int length) {
        String text = new String(line, 0, length, UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        String system = System.getProperty("native.encoding", ISO_8859_1.name());
        return new String(line, 0, length, Charset.isSupported(system) ? Charset.forName(system) : ISO_8859_1);
    }

    private int nextByte() {
        if (next == filled) {
            next = 0;
            try {
                filled = in.read(buffer);
            } catch (IOException broken) {
                filled = END;
            }
        }
        return filled == END ? END : buffer[next++] & 0xFF;
    }
}
