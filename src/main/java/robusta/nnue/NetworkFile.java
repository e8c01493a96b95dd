package robusta.nnue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** Reads and writes network files. docs/formats.md gives the layout. */
public final class NetworkFile {
    private static final int MAGIC = 0x4E4E4252; // "RBNN"
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 5 * Integer.BYTES + Shape.KING_SQUARES;
    private static final String SHIPPED = "robusta.nnue";

    private static Network shipped;

    private NetworkFile() {}

    /** The network in the jar, read on first use. */
    public static synchronized Network shipped() {
        if (shipped == null) {
            try (InputStream in = NetworkFile.class.getResourceAsStream(SHIPPED)) {
                if (in == null) {
                    throw new IOException("the jar holds no network; build it again");
                }
                shipped = read(in);
            } catch (IOException damaged) {
                throw new UncheckedIOException("the built-in network: " + damaged.getMessage(), damaged);
            }
        }
        return shipped;
    }

    /** Reads a file. The exception's message names the file and the cause. */
    public static Network read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + ": no such file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        } catch (IOException unreadable) {
            throw new IOException(file + ": " + unreadable.getMessage(), unreadable);
        }
    }

    public static Network read(InputStream in) throws IOException {
        try {
            return decode(in);
        } catch (IllegalArgumentException impossible) {
            throw new IOException("the network is damaged: " + impossible.getMessage(), impossible);
        }
    }

    private static Network decode(InputStream in) throws IOException {
        ByteBuffer header = littleEndian(in.readNBytes(HEADER_BYTES));
        if (header.remaining() < HEADER_BYTES || header.getInt() != MAGIC) {
            throw new IOException("not a Robusta network");
        }
        int version = header.getInt();
        if (version != VERSION) {
            throw new IOException("network format " + version + " needs a newer Robusta; this one reads " + VERSION);
        }
        int scale = header.getInt();
        Shape shape = getShape(header);
        ByteBuffer body = littleEndian(new byte[bodyBytes(shape)]);
        if (in.readNBytes(body.array(), 0, body.capacity()) < body.capacity() || in.read() >= 0) {
            throw new IOException("the network is damaged: its length does not fit its shape " + shape);
        }
        if (checksum(header, body) != body.getInt(body.capacity() - Integer.BYTES)) {
            throw new IOException("the network is damaged: its checksum does not match");
        }
        int[] biases = new int[shape.outputBuckets()];
        for (int bucket = 0; bucket < biases.length; bucket++) {
            biases[bucket] = body.getInt();
        }
        return new Network(shape, scale, body.asShortBuffer(), biases);
    }

    public static byte[] encode(Network network) {
        Shape shape = network.shape();
        ByteBuffer header = littleEndian(new byte[HEADER_BYTES]);
        putShape(header.putInt(MAGIC).putInt(VERSION).putInt(network.scale()), shape);
        ByteBuffer body = littleEndian(new byte[bodyBytes(shape)]);
        for (int bucket = 0; bucket < shape.outputBuckets(); bucket++) {
            body.putInt(network.outputBias(bucket));
        }
        body.asShortBuffer().put(network.weightBuffer());
        body.putInt(body.capacity() - Integer.BYTES, checksum(header, body));
        return ByteBuffer.allocate(HEADER_BYTES + body.capacity())
                .put(header.array())
                .put(body.array())
                .array();
    }

    /** Writes a shape as the network file does; checkpoints hold one too. */
    public static void putShape(ByteBuffer buffer, Shape shape) {
        buffer.putInt(shape.width()).putInt(shape.outputBuckets()).put(shape.kingZones());
    }

    public static Shape getShape(ByteBuffer buffer) {
        int width = buffer.getInt();
        int outputBuckets = buffer.getInt();
        byte[] kingZones = new byte[Shape.KING_SQUARES];
        buffer.get(kingZones);
        return new Shape(width, kingZones, outputBuckets);
    }

    private static int bodyBytes(Shape shape) {
        return (shape.outputBuckets() + 1) * Integer.BYTES
                + (shape.hiddenWeights() + shape.outputWeights()) * Short.BYTES;
    }

    private static int checksum(ByteBuffer header, ByteBuffer body) {
        CRC32 crc = new CRC32();
        crc.update(header.array());
        crc.update(body.array(), 0, body.capacity() - Integer.BYTES);
        return (int) crc.getValue();
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
