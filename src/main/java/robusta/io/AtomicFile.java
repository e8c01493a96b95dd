package robusta.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that appears whole or not at all. It is written under a temporary name and moved by {@link #commit}; closing it
 * without that leaves an earlier file as it was. Create it before long work, so that a bad path is reported at once.
 */
public final class AtomicFile implements Closeable {
    private final Path target;
    private final Path temporary;
    private final OutputStream stream;
    private final Writer writer;

    private AtomicFile(Path target, Path temporary, OutputStream stream) {
        this.target = target;
        this.temporary = temporary;
        this.stream = new BufferedOutputStream(namingFailures(target, stream));
        this.writer = new BufferedWriter(new OutputStreamWriter(this.stream, UTF_8));
    }

    public static AtomicFile create(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new IOException(path + ": this is a folder, not a file");
        }
        boolean exists = Files.exists(path);
        if (exists && !Files.isWritable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        if (exists && !Files.isRegularFile(path)) { // a pipe or a device must be written to, never replaced
            return new AtomicFile(path, path, Files.newOutputStream(path));
        }
        Path target = exists ? path.toRealPath() : path; // a link stays a link
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temporary = target.resolveSibling("robusta-" + unique + ".part");
        try {
            OutputStream stream = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW);
            temporary.toFile().deleteOnExit(); // for Ctrl-C
            return new AtomicFile(target, temporary, stream);
        } catch (NoSuchFileException e) {
            throw new IOException(path + ": its folder does not exist", e);
        } catch (AccessDeniedException e) {
            throw new IOException(path + ": no permission to write in its folder", e);
        }
    }

    /** The system's "No space left on device" does not say which file it means. */
    private static OutputStream namingFailures(Path path, OutputStream file) {
        return new FilterOutputStream(file) {
            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                try {
                    out.write(bytes, start, length);
                } catch (IOException e) {
                    throw new IOException(path + ": " + e.getMessage(), e);
                }
            }
        };
    }

    /** For bytes. Use this or {@link #writer}, not both. */
    public OutputStream stream() {
        return stream;
    }

    /** For text, in UTF-8. */
    public Writer writer() {
        return writer;
    }

    /** Finishes the file and gives it its name. */
    public void commit() throws IOException {
        writer.close();
        if (!temporary.equals(target)) {
            keepPermissions();
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private void keepPermissions() throws IOException {
        PosixFileAttributeView earlier = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (earlier != null && Files.exists(target)) {
            Files.setPosixFilePermissions(temporary, earlier.readAttributes().permissions());
        }
    }

    @Override
    public void close() throws IOException {
        try {
            writer.close();
        } finally {
            if (!temporary.equals(target)) {
                Files.deleteIfExists(temporary);
            }
        }
    }
}
