package robusta.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import java.util.function.Consumer;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Bytes as text, in the encoding that the user named or else the one that juniversalchardet names. The library is asked
 * at the first byte beyond ASCII, so that a stream is read only once, however late that comes.
 */
final class Decoding extends Reader {
    private static final int SAMPLE_LENGTH = 1 << 18;

    /** PGN's own Latin-1, as Windows writes it. */
    private static final Charset IF_UNNAMED = Charset.forName("windows-1252");

    /** A noncharacter, to tell bytes that could not be decoded from a U+FFFD that the text really holds. */
    private static final char UNDECODED = 0xFFFF;

    private static final char REPLACEMENT = 0xFFFD;

    private final InputStream in;
    private final Consumer<String> doubts;
    private final byte[] bytes = new byte[8192];
    private final CharsetDecoder ascii = US_ASCII.newDecoder();
    private Charset charset;
    private Reader decoder;
    private boolean doubted;

    /** {@code named} may be null. {@code doubts} hears at most once that the text may not be what the bytes meant. */
    Decoding(InputStream in, Charset named, Consumer<String> doubts) {
        this.in = new BufferedInputStream(in);
        this.doubts = doubts;
        if (named != null) {
            decodeAs(named);
        }
    }

    /** Empty while no encoding is named and all is ASCII. */
    Optional<Charset> charset() {
        return Optional.ofNullable(charset);
    }

    @Override
    public int read(char[] text, int start, int length) throws IOException {
        int count = decoder == null ? readWhileAscii(text, start, length) : decoder.read(text, start, length);
        for (int i = start; i < start + count; i++) {
            if (text[i] == UNDECODED) {
                text[i] = REPLACEMENT;
                doubt("some bytes are not " + charset + ", so letters are missing");
            } else if (text[i] == 0 && i + 1 < start + count && text[i + 1] > ' ') {
                doubt("zero bytes were dropped from its text, which may be UTF-16LE or UTF-16BE");
            }
        }
        return count;
    }

    private int readWhileAscii(char[] text, int start, int length) throws IOException {
        in.mark(bytes.length);
        int count = in.read(bytes, 0, Math.min(length, bytes.length));
        if (count < 0
                || !ascii.decode(ByteBuffer.wrap(bytes, 0, count), CharBuffer.wrap(text, start, length), false)
                        .isError()) {
            return count;
        }
        in.reset();
        askLibrary();
        return decoder.read(text, start, length);
    }

    private void askLibrary() throws IOException {
        String name = UniversalDetector.detectCharset(sample());
        decodeAs(name != null && Charset.isSupported(name) ? Charset.forName(name) : IF_UNNAMED);
        if (!charset.name().startsWith("UTF-")) {
            doubt("read as " + charset + ", which is a guess");
        }
    }

    /** What can be had without waiting on a pipe, but not half a character. */
    private InputStream sample() throws IOException {
        byte[] sample = new byte[SAMPLE_LENGTH];
        in.mark(SAMPLE_LENGTH);
        int length = in.read(sample);
        while (length < SAMPLE_LENGTH && sample[length - 1] < 0 && in.read(sample, length, 1) == 1) {
            length++;
        }
        in.reset();
        return new ByteArrayInputStream(sample, 0, length);
    }

    private void decodeAs(Charset chosen) {
        charset = chosen;
        decoder = new InputStreamReader(
                in,
                chosen.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODED)));
    }

    private void doubt(String cause) {
        if (!doubted) {
            doubted = true;
            doubts.accept(cause);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
