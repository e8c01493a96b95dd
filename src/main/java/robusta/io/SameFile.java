package robusta.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells when writing would change a file that is being read, under whatever name. Any path may be null, for none. */
public final class SameFile {
    /** Where the system has no such names, a redirection goes unseen. */
    private static final Path STDIN = Path.of("/dev/stdin");

    private static final Path STDOUT = Path.of("/dev/stdout");

    private SameFile() {}

    /** {@code -} is stdout as the output, and stdin as the input. */
    public static boolean isInput(Path output, Path input) throws IOException {
        return output != null && input != null && test(resolve(output, STDOUT), resolve(input, STDIN));
    }

    /** {@code -} is stdout. */
    public static boolean isOutput(Path output, Path other) throws IOException {
        return output != null && other != null && test(resolve(output, STDOUT), resolve(other, STDOUT));
    }

    private static Path resolve(Path path, Path standardStream) {
        return path.toString().equals("-") ? standardStream : path;
    }

    /** A terminal or {@code /dev/null} may be read and written at once, so only regular files count. */
    private static boolean test(Path first, Path second) throws IOException {
        if (Files.exists(first) && Files.exists(second)) {
            return Files.isRegularFile(first) && Files.isSameFile(first, second);
        }
        return realName(first).equals(realName(second));
    }

    private static Path realName(Path path) throws IOException {
        Path folder = path.toAbsolutePath().getParent();
        return folder != null && Files.isDirectory(folder)
                ? folder.toRealPath().resolve(path.getFileName())
                : path.toAbsolutePath().normalize();
    }
}
