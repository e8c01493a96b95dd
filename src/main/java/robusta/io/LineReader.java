package robusta.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/**
 * Streams the lines of a text file, however it was saved: UTF-8, UTF-16 or Latin-1, with or without a byte order mark,
 * with LF, CRLF or CR, plain or gzipped. Every exception's message names the file.
 */
public final class LineReader implements Closeable {
    /** The longest line, in bytes (in characters for UTF-16). */
    public static final int MAX_LINE_LENGTH = 1 << 20;

    public static final String TOO_LONG = "the line is longer than 1 MiB";

    private static final int LONGEST_CHARACTER = 4;
    private static final int END = -1;
    private static final int GZIP_MAGIC = 0x1F8B;
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final char DOS_END_OF_FILE = 0x1A;
    /** Latin-1 as Windows writes it, with dashes and curly quotes in place of control codes. */
    private static final Charset WINDOWS_LATIN_1 = Charset.forName("windows-1252");

    private final String name;
    private final Reader reader;
    /** Whether each char read is one raw byte, to be decoded once its whole line is known. */
    private final boolean readsBytes;

    private final char[] buffer = new char[8192];
    private final StringBuilder line = new StringBuilder();
    private int next;
    private int filled;
    private boolean afterCarriageReturn;
    private boolean lineGoesOn;
    private long lineNumber;

    private LineReader(String name, InputStream in, Charset charset) {
        this.name = name;
        this.reader = new InputStreamReader(in, charset);
        this.readsBytes = charset.equals(ISO_8859_1);
    }

    /** Opens a file, or standard input if the path is {@code -}. */
    public static LineReader open(Path path) throws IOException {
        if (path.toString().equals("-")) {
            return of("stdin", System.in);
        }
        if (Files.isDirectory(path)) {
            throw new IOException(path + ": this is a folder, not a file");
        }
        return of(path.toString(), Files.newInputStream(path));
    }

    /** Takes over a stream, which messages will call {@code name}. */
    public static LineReader of(String name, InputStream stream) throws IOException {
        try {
            InputStream in = new BufferedInputStream(stream);
            if (peekTwoBytes(in) == GZIP_MAGIC) {
                in = new BufferedInputStream(new GZIPInputStream(in));
            }
            return new LineReader(name, in, charsetOf(peekTwoBytes(in)));
        } catch (IOException e) {
            stream.close();
            throw unreadable(name, e);
        }
    }

    private static int peekTwoBytes(InputStream in) throws IOException {
        in.mark(2);
        int first = in.read();
        int second = first == END ? END : in.read();
        in.reset();
        return second == END ? END : (first << 8) | second;
    }

    /** UTF-16 shows in its byte order mark, or else in the zero half of its first character. */
    private static Charset charsetOf(int firstTwoBytes) {
        if (firstTwoBytes == 0xFFFE || (firstTwoBytes & 0xFF) == 0) {
            return UTF_16LE;
        }
        return firstTwoBytes == 0xFEFF || firstTwoBytes >> 8 == 0 ? UTF_16BE : ISO_8859_1;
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
        int c = read();
        if (afterCarriageReturn && c == '\n') {
            c = read();
        }
        if (c == END) {
            return null;
        }
        lineNumber += lineGoesOn ? 0 : 1;
        lineGoesOn = false;
        line.setLength(0);
        boolean ascii = true;
        for (; c != END && c != '\n' && c != '\r'; c = read()) {
            if (line.length() >= MAX_LINE_LENGTH && !splitsCharacter(c)) {
                next--;
                lineGoesOn = true;
                break;
            }
            append((char) c);
            ascii &= c < 0x80;
        }
        afterCarriageReturn = c == '\r';
        if (ascii) {
            return line.toString();
        }
        String text = readsBytes ? decode(line.toString().getBytes(ISO_8859_1)) : line.toString();
        return text.replace(BYTE_ORDER_MARK, ""); // files that were joined have one in the middle too
    }

    /** Whether the piece last read was not the end of its line. */
    public boolean lineGoesOn() {
        return lineGoesOn;
    }

    private boolean splitsCharacter(int c) {
        boolean continuation = readsBytes ? (c & 0xC0) == 0x80 : Character.isLowSurrogate((char) c);
        return continuation && line.length() < MAX_LINE_LENGTH + LONGEST_CHARACTER;
    }

    private void append(char c) throws IOException {
        if (c == 0) {
            throw new IOException(location() + ": this is not a text file (it holds a zero byte)");
        }
        if (c != DOS_END_OF_FILE) {
            line.append(c);
        }
    }

    /** Decides line by line, because collections of games are often joined from files in both encodings. */
    private static String decode(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, WINDOWS_LATIN_1);
        }
    }

    private int read() throws IOException {
        if (next == filled) {
            try {
                filled = reader.read(buffer);
            } catch (IOException e) {
                throw unreadable(name, e);
            }
            next = 0;
        }
        return filled == END ? END : buffer[next++];
    }

    private static IOException unreadable(String name, IOException cause) {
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
