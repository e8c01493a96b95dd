package robusta.training.data;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import robusta.io.LineReader;
import robusta.io.TextInput;

/** Opens PGN as OpenBench stores it: plain, compressed, or many compressed files in one tar. */
final class GameFiles {
    private static final List<String> EXTENSIONS = List.of(".pgn", ".pgn.gz", ".pgn.bz2", ".pgn.zst", ".pgn.tar");

    interface Reading {
        void read(LineReader lines) throws IOException;
    }

    private GameFiles() {}

    static boolean holdsGames(String name) {
        return EXTENSIONS.stream().anyMatch(extension -> endsWith(name, extension));
    }

    /** Hands over each PGN text in the file. */
    static void read(Path file, Reading reading) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            if (endsWith(file.toString(), ".tar")) {
                readArchive(file.toString(), new TarArchiveInputStream(in), reading);
            } else {
                readText(file.toString(), in, reading);
            }
        }
    }

    private static void readArchive(String name, TarArchiveInputStream archive, Reading reading) throws IOException {
        for (ArchiveEntry entry; (entry = nextEntry(name, archive)) != null; ) {
            if (holdsGames(entry.getName())) {
                readText(name + ": " + entry.getName(), archive, reading);
            }
        }
    }

    private static ArchiveEntry nextEntry(String name, TarArchiveInputStream archive) throws IOException {
        try {
            return archive.getNextEntry();
        } catch (IOException damaged) {
            throw named(name, damaged);
        }
    }

    private static void readText(String name, InputStream in, Reading reading) throws IOException {
        InputStream text;
        try {
            text = endsWith(name, ".bz2") ? new BZip2CompressorInputStream(in, true) : in;
        } catch (IOException damaged) {
            throw named(name, damaged);
        }
        reading.read(TextInput.QUIET.open(name, text)); // left open, as an archive goes on after it
    }

    private static IOException named(String name, IOException failure) {
        return new IOException(name + ": " + failure.getMessage(), failure);
    }

    private static boolean endsWith(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
