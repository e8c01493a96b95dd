package robusta.training.teacher;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import robusta.nnue.Aligned;

/** The weights of Stockfish 15.1's network (CC0), which labels training positions and is never shipped. */
public final class Teacher {
    static final int WIDTH = 1024;
    static final int ROWS_PER_KING = 704;
    static final int HEADS = 8;
    static final int FIRST_UNITS = 16;
    static final int SECOND_UNITS = 32;

    private static final int ROWS = 32 * ROWS_PER_KING;
    private static final int FILE_BYTES = 47_001_499;
    private static final int FILE_VERSION = 0x7AF32F20;
    private static final int HEAD_BYTES = 17_640;
    private static final int BODY_BYTES = 4 + 2 * WIDTH * (1 + ROWS) + 4 * ROWS * HEADS + HEADS * HEAD_BYTES;

    final short[] biases = new short[WIDTH];
    final short[] rows = Aligned.shorts(ROWS * WIDTH);
    final int[] material = new int[ROWS * HEADS];
    final short[] firstWeights = Aligned.shorts(HEADS * FIRST_UNITS * WIDTH);
    final int[] firstBiases = new int[HEADS * FIRST_UNITS];

    /** By head, input and unit: the transpose of the file's order, so that one input feeds a vector of units. */
    final int[] secondWeights = new int[HEADS * SECOND_UNITS * SECOND_UNITS];

    final int[] secondBiases = new int[HEADS * SECOND_UNITS];
    final int[] lastWeights = new int[HEADS * SECOND_UNITS];
    final int[] lastBiases = new int[HEADS];

    private Teacher(ByteBuffer body) {
        body.getInt(); // a hash of the layer's shape
        body.asShortBuffer().get(biases).get(rows, Aligned.SHORTS, ROWS * WIDTH);
        body.position(body.position() + 2 * WIDTH * (1 + ROWS));
        readInts(body, material, 0, material.length);
        for (int head = 0; head < HEADS; head++) {
            readHead(body, head);
        }
    }

    public static Teacher read(Path file) throws IOException {
        if (Files.size(file) == FILE_BYTES) {
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            int headerBytes = FILE_BYTES - BODY_BYTES;
            if (bytes.getInt(0) == FILE_VERSION && bytes.getInt(8) == headerBytes - 12) {
                return new Teacher(bytes.position(headerBytes));
            }
        }
        throw new IOException(file + ": not the network of Stockfish 15.1, which has 47,001,499 bytes;"
                + " that engine writes it with the UCI command 'export_net FILE'");
    }

    private void readHead(ByteBuffer body, int head) {
        body.getInt();
        readInts(body, firstBiases, head * FIRST_UNITS, FIRST_UNITS);
        for (int i = 0; i < FIRST_UNITS * WIDTH; i++) {
            firstWeights[Aligned.SHORTS + head * FIRST_UNITS * WIDTH + i] = body.get();
        }
        readInts(body, secondBiases, head * SECOND_UNITS, SECOND_UNITS);
        for (int unit = 0; unit < SECOND_UNITS; unit++) {
            for (int input = 0; input < SECOND_UNITS; input++) {
                secondWeights[(head * SECOND_UNITS + input) * SECOND_UNITS + unit] = body.get();
            }
        }
        lastBiases[head] = body.getInt();
        for (int unit = 0; unit < SECOND_UNITS; unit++) {
            lastWeights[head * SECOND_UNITS + unit] = body.get();
        }
    }

    private static void readInts(ByteBuffer body, int[] into, int start, int count) {
        for (int i = 0; i < count; i++) {
            into[start + i] = body.getInt();
        }
    }
}
