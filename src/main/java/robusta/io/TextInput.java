package robusta.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Opens text files as people save them: plain or compressed, in any encoding. It uses libraries, so the API may not.
 *
 * @param encoding the one that the user named, or null
 * @param doubts hears, at most once a file, that its encoding was guessed or that letters were lost
 */
public record TextInput(Charset encoding, Consumer<String> doubts) {
    /** For a reader that uses only the ASCII in a file, such as moves and FENs, and for a second pass. */
    public static final TextInput QUIET = new TextInput(null, doubt -> {});

    private static final String REMEDY = "Name the encoding with --encoding: windows-1252 is Western, windows-1250"
            + " Central European, windows-1251 Cyrillic";

    /** Whether the path is {@code -}, which stands for stdin or stdout. */
    public static boolean isStandardStream(Path path) {
        return path.toString().equals("-");
    }

    /** Opens a file, or standard input if the path is {@code -}. */
    public LineReader open(Path path) throws IOException {
        return open(nameOf(path), bytesOf(path));
    }

    /** Takes over a stream, which messages will call {@code name}. */
    public LineReader open(String name, InputStream stream) throws IOException {
        return new LineReader(
                name,
                new Decoding(
                        unpack(name, stream), encoding, doubt -> doubts.accept(name + ": " + doubt + ". " + REMEDY)));
    }

    /** Reads the file through, and refuses one whose text could not be written back with all that its bytes meant. */
    public void requireSafeToReplace(Path path) throws IOException {
        List<String> causes = new ArrayList<>();
        readThrough(path, encoding, causes);
        if (causes.isEmpty() && encoding != null && !encoding.equals(UTF_8) && isUtf8BeyondAscii(path)) {
            throw new IOException(path + ": not replaced: it is UTF-8 already. Leave out --encoding");
        }
        if (!causes.isEmpty()) {
            throw new IOException(path + ": not replaced: " + causes.get(0) + ". " + REMEDY);
        }
    }

    /** As it is after one run in place, which a second with the same flags would garble. */
    private static boolean isUtf8BeyondAscii(Path path) throws IOException {
        List<String> causes = new ArrayList<>();
        return readThrough(path, null, causes).filter(UTF_8::equals).isPresent() && causes.isEmpty();
    }

    private static Optional<Charset> readThrough(Path path, Charset encoding, List<String> causes) throws IOException {
        try (Decoding text = new Decoding(unpack(path.toString(), bytesOf(path)), encoding, causes::add)) {
            try {
                text.transferTo(Writer.nullWriter());
            } catch (IOException e) {
                throw LineReader.unreadable(path.toString(), e);
            }
            return text.charset();
        }
    }

    /** What messages call an input. */
    public static String nameOf(Path path) {
        return isStandardStream(path) ? "stdin" : path.toString();
    }

    /** The bytes of a file, a pipe or {@code -}. */
    public static InputStream bytesOf(Path path) throws IOException {
        if (isStandardStream(path)) {
            return System.in;
        }
        if (Files.isDirectory(path)) {
            throw new IOException(path + ": this is a folder, not a file");
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            return new FileInputStream(path.toFile()); // a channel cannot tell how much waits in a pipe
        }
        // Only what is there now: where SameFile cannot see that stdout is appended to it, it would never end.
        return BoundedInputStream.builder()
                .setMaxCount(Files.size(path))
                .setInputStream(Files.newInputStream(path))
                .get();
    }

    private static InputStream unpack(String name, InputStream stream) throws IOException {
        try {
            return Compression.unpack(stream);
        } catch (IOException e) {
            stream.close();
            throw LineReader.unreadable(name, e);
        }
    }
}
