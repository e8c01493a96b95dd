package robusta.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;

/**
 * Streams the lines of a text, whether they end in LF, CRLF or CR. Every exception's message names the text. It needs no
 * library; {@link TextInput} makes one from a user's file.
 */
public final class LineReader implements Closeable {
    /** The longest line, in characters. */
    public static final int MAX_LINE_LENGTH = 1 << 20;

    public static final String TOO_LONG = "the line is longer than 1 MiB";

    private static final int END = -1;
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char DOS_END_OF_FILE = 0x1A;

    private final String name;
    private final Reader reader;
    private final char[] buffer = new char[8192];
    private final CharBuffer view = CharBuffer.wrap(buffer);
    private final StringBuilder line = new StringBuilder();
    private int next;
    private int filled;
    private boolean afterCarriageReturn;
    private boolean lineGoesOn;
    private long lineNumber;

    /** Takes over a reader, which messages will call {@code name}. */
    public LineReader(String name, Reader reader) {
        this.name = name;
        this.reader = reader;
    }

    /** Takes over a stream of plain UTF-8, such as a resource of our own. */
    public static LineReader of(String name, InputStream stream) {
        return new LineReader(name, new InputStreamReader(stream, UTF_8));
    }

    /**
     * Returns the next line without its ending, or null when there are no more.
     *
     * @throws IOException also for a line that is too long or is not text, after which reading cannot go on
     */
    public String readLine() throws IOException {
        String text = readPiece();
        if (lineGoesOn) {
            throw new IOException(location() + ": " + TOO_LONG);
        }
        return text;
    }

    /** As {@link #readLine}, but a line that is too long comes in pieces, for a caller that means to get past it. */
    public String readPiece() throws IOException {
        CharSequence piece = readPieceInPlace();
        return piece == null ? null : piece.toString();
    }

    /** As {@link #readPiece}, for a caller that keeps few of many lines: the text holds only until the next read. */
    public CharSequence readPieceInPlace() throws IOException {
        long number = lineGoesOn ? lineNumber : lineNumber + 1;
        int c = readPastZeros(number);
        if (afterCarriageReturn && c == '\n') {
            c = readPastZeros(number);
        }
        if (c == END) {
            return null;
        }
        lineNumber = number;
        lineGoesOn = false;
        int end = endOfOrdinaryRun(next - 1, filled);
        if (end < filled && endsLine(buffer[end])) { // most lines need no copy
            view.limit(end).position(next - 1);
            next = end + 1;
            afterCarriageReturn = buffer[end] == '\r';
            return view;
        }
        line.setLength(0);
        for (; !endsLine(c); c = readPastZeros(number)) {
            if (isFullBefore((char) c)) {
                next--;
                lineGoesOn = true;
                break;
            }
            if (c != DOS_END_OF_FILE && c != BYTE_ORDER_MARK) { // files that were joined have them in the middle too
                line.append((char) c);
            }
            appendOrdinaryRun();
        }
        afterCarriageReturn = c == '\r';
        return line;
    }

    private void appendOrdinaryRun() {
        int end = endOfOrdinaryRun(next, Math.min(filled, next + MAX_LINE_LENGTH - line.length()));
        line.append(buffer, next, end - next);
        next = end;
    }

    private int endOfOrdinaryRun(int start, int limit) {
        int end = start;
        while (end < limit && buffer[end] >= ' ' && buffer[end] != BYTE_ORDER_MARK) {
            end++;
        }
        return end;
    }

    private static boolean endsLine(int c) {
        return c == END || c == '\n' || c == '\r';
    }

    /** Programs leave zeros as padding, at the end of a line or singly. Any other run of them is binary data. */
    private int readPastZeros(long number) throws IOException {
        int c = read();
        int zeros = 0;
        for (; c == 0 && zeros <= MAX_LINE_LENGTH; c = read()) {
            zeros++;
        }
        if (zeros > 1 && !endsLine(c)) {
            throw new IOException(name + ":" + number + ": this is not a text file (it holds zero bytes)");
        }
        return c;
    }

    /** Whether the piece last read was not the end of its line. */
    public boolean lineGoesOn() {
        return lineGoesOn;
    }

    private boolean isFullBefore(char c) {
        return line.length() > MAX_LINE_LENGTH || (line.length() == MAX_LINE_LENGTH && !Character.isLowSurrogate(c));
    }

    private int read() throws IOException {
        while (next == filled) {
            try {
                filled = reader.read(buffer);
            } catch (IOException e) {
                throw unreadable(name, e);
            }
            next = 0;
        }
        return filled == END ? END : buffer[next++];
    }

    static IOException unreadable(String name, IOException cause) {
        String reason = cause.getMessage() == null ? "it ends too soon" : cause.getMessage();
        return new IOException(name + ": cannot be read: " + reason, cause);
    }

    /** The file's name as the user gave it, or {@code stdin}. */
    public String name() {
        return name;
    }

    /** The number of the line last read, from 1. */
    public long lineNumber() {
        return lineNumber;
    }

    /** {@code name:line} for the line last read, to begin a message with. */
    public String location() {
        return name + ":" + lineNumber;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
