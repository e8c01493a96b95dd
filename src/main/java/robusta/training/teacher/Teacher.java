package robusta.training.teacher;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import robusta.nnue.Evaluator;

/** A network of Stockfish's (CC0), which labels training positions and is never shipped. */
public interface Teacher {
    /** The version of Stockfish that the network comes from, as a whole number. */
    int release();

    /** A new evaluator, for one thread. */
    Evaluator evaluator();

    static Teacher read(Path file) throws IOException {
        long size = Files.size(file);
        if (size == Stockfish18.FILE_BYTES) {
            return new Stockfish18(body(file, Stockfish18.DIGEST));
        }
        if (size == Stockfish15.FILE_BYTES) {
            return new Stockfish15(body(file, Stockfish15.DIGEST));
        }
        throw new IOException(file + ": not the network of Stockfish 15.1 (47,001,499 bytes) or the large one of"
                + " Stockfish 18 (108,919,594 bytes); either engine writes it with the UCI command 'export_net FILE'");
    }

    /** The file from its first weight on. Stockfish names each network after the start of its SHA-256. */
    private static ByteBuffer body(Path file, String digest) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        if (!sha256(bytes).startsWith(digest)) {
            throw new IOException(file + ": the network is damaged, or is not nn-" + digest + ".nnue");
        }
        ByteBuffer body = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int descriptionBytes = body.getInt(2 * Integer.BYTES);
        return body.position(4 * Integer.BYTES + descriptionBytes);
    }

    private static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java has SHA-256", impossible);
        }
    }
}
