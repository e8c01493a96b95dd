package robusta.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.GZIPOutputStream;

/**
 * A file that appears whole or not at all. It is written under a temporary name, synced and moved by {@link #commit};
 * closing it without that leaves an earlier file as it was. Create it before long work, so that a bad path is reported
 * at once.
 */
public final class AtomicFile implements Closeable {
    private final Path target;
    private final Path temporary;
    private final FileOutputStream file;
    private final OutputStream stream;
    private Writer writer;
    private boolean finished;

    private AtomicFile(Path target, Path temporary) throws IOException {
        this.target = target;
        this.temporary = temporary;
        this.file = new FileOutputStream(temporary.toFile()); // a channel would close at an interrupt
        this.stream = new BufferedOutputStream(new Sink());
    }

    public static AtomicFile create(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new IOException(path + ": this is a folder, not a file");
        }
        if (nameMatches(path, ".*\\.(bz2|zst|xz|zip|7z|rar)")) {
            throw new IOException(path + ": the only compression that is written is gzip, for a name that ends in .gz");
        }
        boolean exists = Files.exists(path);
        if (exists && !Files.isWritable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        if (exists && !Files.isRegularFile(path)) { // a pipe or a device must be written to, never replaced
            return new AtomicFile(path, path);
        }
        Path target = exists ? path.toRealPath() : path; // a link stays a link
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        try {
            Path temporary = Files.createFile(target.resolveSibling("robusta-" + unique + ".part"));
            temporary.toFile().deleteOnExit(); // for Ctrl-C
            return new AtomicFile(target, temporary);
        } catch (NoSuchFileException e) {
            throw new IOException(path + ": its folder does not exist", e);
        } catch (AccessDeniedException e) {
            throw new IOException(path + ": no permission to write in its folder", e);
        } catch (FileSystemException e) {
            throw new IOException(path + ": " + reason(e), e);
        }
    }

    private static boolean nameMatches(Path path, String pattern) {
        return path.toString().toLowerCase(Locale.ROOT).matches(pattern);
    }

    /** For bytes, which are written as they are. Use this or {@link #writer}, not both. */
    public OutputStream stream() {
        return stream;
    }

    /** For text, in UTF-8. It is gzipped if the name ends in {@code .gz}. */
    public Writer writer() {
        if (writer == null) {
            try {
                OutputStream bytes = nameMatches(target, ".*\\.gz") ? new GZIPOutputStream(stream) : stream;
                writer = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return writer;
    }

    /**
     * Finishes the file and gives it its name. Windows refuses that while the earlier file is open or mapped. After a
     * refusal the finished file is kept beside it, under the name that the exception gives.
     */
    public void commit() throws IOException {
        commitAs(target);
    }

    /**
     * For work that was cut short, which must not replace an earlier file: beside {@code a.pgn} it becomes {@code
     * a.partial.pgn}. Returns the name that it got.
     */
    public Path commitPartial() throws IOException {
        Path name = Files.isRegularFile(target) && Files.size(target) > 0 ? freeName("partial") : target;
        commitAs(name);
        return name;
    }

    private void commitAs(Path name) throws IOException {
        (writer == null ? stream : writer).close();
        if (temporary.equals(target)) {
            file.close();
            return;
        }
        try (file) {
            file.getFD().sync(); // or a power cut could leave the new name on an empty file
        } catch (IOException e) {
            throw new IOException(target + ": " + e.getMessage(), e);
        }
        finished = true;
        try {
            keepPermissions();
            Files.move(temporary, name, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new IOException(
                    name + ": cannot be replaced (" + reason(e) + "). The finished file is kept as " + rescue(), e);
        }
        syncFolder();
    }

    /** Gets the finished file away from the temporary name, which is deleted at exit if it can be. */
    private Path rescue() {
        Path name = freeName("new");
        try {
            return temporary.toFile().renameTo(name.toFile()) ? name : Files.copy(temporary, name);
        } catch (IOException folderIsLocked) {
            return temporary;
        }
    }

    private Path freeName(String mark) {
        for (int number = 1; ; number++) {
            String marked = "." + mark + (number == 1 ? "" : "-" + number) + "$0";
            Path name = target.resolveSibling(
                    target.getFileName().toString().replaceFirst("(?i)(\\.[^.]+)?(\\.gz)?$", marked));
            if (!Files.exists(name, LinkOption.NOFOLLOW_LINKS)) {
                return name;
            }
        }
    }

    private void keepPermissions() throws IOException {
        PosixFileAttributeView earlier = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (earlier != null && Files.isRegularFile(target)) {
            Files.setPosixFilePermissions(temporary, earlier.readAttributes().permissions());
        }
    }

    private void syncFolder() {
        try (FileChannel folder = FileChannel.open(target.toAbsolutePath().getParent())) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows opens no folder. The worst that a power cut can then do is to bring back the earlier file.
        }
    }

    private static String reason(IOException failure) {
        if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason().strip();
        }
        return failure instanceof AccessDeniedException ? "it is in use, or protected" : failure.toString();
    }

    @Override
    public void close() throws IOException {
        try (file) {
            (writer == null ? stream : writer).close();
        } finally {
            if (!finished && !temporary.equals(target)) {
                Files.deleteIfExists(temporary);
            }
        }
    }

    /** Names the file in a failure, which "No space left on device" does not, and leaves it open for the sync. */
    private final class Sink extends FilterOutputStream {
        Sink() {
            super(file);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            try {
                out.write(bytes, start, length);
            } catch (IOException e) {
                throw new IOException(target + ": " + e.getMessage(), e);
            }
        }

        @Override
        public void close() {}
    }
}
