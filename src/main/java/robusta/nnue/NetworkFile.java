package robusta.nnue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Reads and writes network files. docs/formats.md gives the layout. */
public final class NetworkFile {
    private static final int MAGIC = 0x4E4E4252; // "RBNN"
    private static final int PIECES_VERSION = 1;
    private static final int UNDIRECTED_VERSION = 2;
    private static final int THREATS_VERSION = 3;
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
        byte[] header = in.readNBytes(HEADER_BYTES);
        ByteBuffer fields = littleEndian(header);
        if (header.length < HEADER_BYTES || fields.getInt() != MAGIC) {
            throw new IOException("not a Robusta network");
        }
        int version = fields.getInt();
        if (version < PIECES_VERSION || version > THREATS_VERSION) {
            throw new IOException(
                    "network format " + version + " needs a newer Robusta; this one reads up to " + THREATS_VERSION);
        }
        int scale = fields.getInt();
        Shape shape = getShape(fields, version == PIECES_VERSION ? Shape.Inputs.PIECES : Shape.Inputs.THREATS);
        int absentRows = version == UNDIRECTED_VERSION ? InputRows.THREATS - InputRows.UNDIRECTED_THREATS : 0;
        byte[] bytes = Arrays.copyOf(header, fileBytes(shape) - absentRows * shape.width());
        int rest = bytes.length - HEADER_BYTES;
        if (in.readNBytes(bytes, HEADER_BYTES, rest) < rest || in.read() >= 0) {
            throw new IOException("the network is damaged: its length does not fit its shape " + shape);
        }
        ByteBuffer file = littleEndian(bytes).position(HEADER_BYTES);
        if (checksum(bytes) != file.getInt(bytes.length - Integer.BYTES)) {
            throw new IOException("the network is damaged: its checksum does not match");
        }
        ShortBuffer weights = littleEndian(bytes).position(weightsAt(shape)).asShortBuffer();
        if (shape.inputs() == Shape.Inputs.THREATS) {
            ShortBuffer directed = version == UNDIRECTED_VERSION ? inEveryDirection(shape, weights) : weights;
            return new ThreatNetwork(shape, scale, directed, file.asFloatBuffer());
        }
        int[] biases = new int[shape.outputBuckets()];
        file.asIntBuffer().get(biases);
        return new PieceNetwork(shape, scale, weights, biases);
    }

    /** Version 2 has one row for a threat, whatever its direction. */
    private static ShortBuffer inEveryDirection(Shape shape, ShortBuffer stored) {
        int rowShorts = shape.width() / 2;
        ShortBuffer weights = ShortBuffer.allocate(shape.hiddenShorts() + shape.outputWeights());
        for (int row = 0; row < shape.rows(); row++) {
            weights.put(stored.slice(shape.undirected(row) * rowShorts, rowShorts));
        }
        return weights.put(stored.slice(shape.undirected(shape.rows()) * rowShorts, shape.outputWeights()))
                .flip();
    }

    public static byte[] encode(Network network) {
        Shape shape = network.shape();
        byte[] bytes = new byte[fileBytes(shape)];
        ByteBuffer file = littleEndian(bytes);
        int version = shape.inputs() == Shape.Inputs.THREATS ? THREATS_VERSION : PIECES_VERSION;
        putShape(file.putInt(MAGIC).putInt(version).putInt(network.scale()), shape);
        if (network instanceof ThreatNetwork threats) {
            file.asFloatBuffer().put(threats.floatBuffer());
        } else if (network instanceof PieceNetwork pieces) {
            for (int bucket = 0; bucket < shape.outputBuckets(); bucket++) {
                file.putInt(pieces.outputBias(bucket));
            }
        }
        file.position(weightsAt(shape)).asShortBuffer().put(network.weightBuffer());
        file.putInt(bytes.length - Integer.BYTES, checksum(bytes));
        return bytes;
    }

    /** The checksum of the network's file, which tells networks apart. */
    public static int checksum(Network network) {
        return checksum(encode(network));
    }

    /** Writes a shape as the network file does; checkpoints hold one too. */
    public static void putShape(ByteBuffer buffer, Shape shape) {
        buffer.putInt(shape.width()).putInt(shape.outputBuckets()).put(shape.kingZones());
    }

    public static Shape getShape(ByteBuffer buffer, Shape.Inputs inputs) {
        int width = buffer.getInt();
        int outputBuckets = buffer.getInt();
        byte[] kingZones = new byte[Shape.KING_SQUARES];
        buffer.get(kingZones);
        return new Shape(inputs, width, kingZones, outputBuckets);
    }

    private static int weightsAt(Shape shape) {
        int wordsPerBucket = shape.inputs() == Shape.Inputs.THREATS ? SmallLayers.FLOATS : 1;
        return HEADER_BYTES + shape.outputBuckets() * wordsPerBucket * Integer.BYTES;
    }

    private static int fileBytes(Shape shape) {
        return weightsAt(shape) + (shape.hiddenShorts() + shape.outputWeights()) * Short.BYTES + Integer.BYTES;
    }

    private static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
