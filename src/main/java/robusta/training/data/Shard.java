package robusta.training.data;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32;
import robusta.io.AtomicFile;

/**
 * An open file of samples. The first {@code heldOut} come from whole games kept for validation; the rest are shuffled. It
 * is read in pieces rather than mapped, since Windows cannot replace a mapped file. docs/formats.md gives the layout.
 *
 * @param origin null for a shard of version 1, which does not say
 */
public record Shard(FileChannel channel, int size, int heldOut, int checksum, Origin origin) implements Closeable {
    public static final String EXTENSION = ".shard";
    public static final int POSITIONS = 1_000_000;
    public static final int POSITIONS_PER_HELD_OUT = 250;

    private static final int MAGIC = 0x48534252; // "RBSH"
    private static final int VERSION = 2;
    private static final int CHECKSUM_AT = 28;
    private static final int ORIGIN_AT = 32;
    private static final int HEADER_BYTES = 64;

    /**
     * How a shard was made.
     *
     * @param teacher the release of Stockfish whose network gave the labels, or {@link #NO_TEACHER}
     * @param recipe a hash of the other settings
     */
    public record Origin(int teacher, int recipe) {
        public static final int NO_TEACHER = 0;
        public static final Origin GAMES = new Origin(NO_TEACHER, 0);
    }

    public static void write(Path file, Samples samples, int heldOut, long seed, int number, Origin origin)
            throws IOException {
        byte[] array = new byte[HEADER_BYTES + samples.size() * Samples.BYTES];
        ByteBuffer bytes = ByteBuffer.wrap(array).order(LITTLE_ENDIAN);
        bytes.putInt(MAGIC)
                .putInt(VERSION)
                .putInt(samples.size())
                .putInt(heldOut)
                .putLong(seed)
                .putInt(number);
        bytes.position(ORIGIN_AT).putInt(origin.teacher()).putInt(origin.recipe());
        bytes.position(HEADER_BYTES).asLongBuffer().put(samples.words());
        CRC32 crc = new CRC32();
        crc.update(array, 0, CHECKSUM_AT);
        crc.update(array, ORIGIN_AT, array.length - ORIGIN_AT);
        bytes.putInt(CHECKSUM_AT, (int) crc.getValue());
        try (AtomicFile out = AtomicFile.create(file)) {
            out.stream().write(array);
            out.commit();
        }
    }

    /** Opens a shard, and checks its checksum. */
    public static Shard open(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file);
        try {
            return check(file, channel);
        } catch (IOException unusable) {
            channel.close();
            throw unusable;
        }
    }

    private static Shard check(Path file, FileChannel channel) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(LITTLE_ENDIAN);
        if (channel.read(header, 0) < ORIGIN_AT || header.rewind().getInt() != MAGIC) {
            throw new IOException(file + ": not a Robusta training shard");
        }
        int version = header.getInt();
        if (version != 1 && version != VERSION) {
            throw new IOException(
                    file + ": shard format " + version + " needs a newer Robusta; this one reads up to " + VERSION);
        }
        Origin origin = version == 1 ? null : new Origin(header.getInt(ORIGIN_AT), header.getInt(ORIGIN_AT + 4));
        Shard shard = new Shard(channel, header.getInt(), header.getInt(), header.getInt(CHECKSUM_AT), origin);
        if (channel.size() != shard.offset(shard.size) || shard.checksum != checksum(header, channel)) {
            throw new IOException(file + ": the shard is cut short or damaged; delete it, and datagen with the same"
                    + " options makes it again");
        }
        return shard;
    }

    private static int checksum(ByteBuffer header, FileChannel channel) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(header.slice(0, CHECKSUM_AT));
        ByteBuffer chunk = ByteBuffer.allocate(1 << 16);
        channel.position(ORIGIN_AT);
        while (channel.read(chunk.clear()) >= 0) {
            crc.update(chunk.flip());
        }
        return (int) crc.getValue();
    }

    private long offset(int sample) {
        return (origin == null ? ORIGIN_AT : HEADER_BYTES) + (long) sample * Samples.BYTES;
    }

    /** Appends {@code count} samples, from the one at {@code first}. */
    public void read(int first, int count, Samples into) {
        ByteBuffer bytes = ByteBuffer.allocate(count * Samples.BYTES).order(LITTLE_ENDIAN);
        try {
            while (bytes.hasRemaining()) {
                if (channel.read(bytes, offset(first) + bytes.position()) < 0) {
                    throw new EOFException("a shard was cut short while it was in use");
                }
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        into.addAll(bytes.flip().asLongBuffer(), 0, count);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
