package robusta.training.data;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32;
import robusta.io.AtomicFile;

/**
 * A file of samples, mapped into memory so that the system streams what does not fit. The first {@code heldOut} come
 * from whole games kept for validation; the rest are shuffled. docs/formats.md gives the layout.
 */
public record Shard(LongBuffer words, int size, int heldOut) {
    public static final String EXTENSION = ".shard";

    private static final int MAGIC = 0x48534252; // "RBSH"
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 32;
    private static final int CHECKSUM_AT = HEADER_BYTES - Integer.BYTES;

    public static void write(Path file, Samples samples, int heldOut, long seed, int number) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + samples.size() * Samples.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(MAGIC)
                .putInt(VERSION)
                .putInt(samples.size())
                .putInt(heldOut)
                .putLong(seed)
                .putInt(number);
        bytes.position(HEADER_BYTES).asLongBuffer().put(samples.words());
        bytes.putInt(CHECKSUM_AT, checksum(bytes));
        try (AtomicFile out = AtomicFile.create(file)) {
            out.stream().write(bytes.array());
            out.commit();
        }
    }

    public static Shard open(Path file) throws IOException {
        ByteBuffer bytes;
        try (FileChannel channel = FileChannel.open(file)) {
            long length = Math.min(channel.size(), Integer.MAX_VALUE);
            bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, length).order(ByteOrder.LITTLE_ENDIAN);
        }
        if (bytes.remaining() < HEADER_BYTES || bytes.getInt() != MAGIC) {
            throw new IOException(file + ": not a Robusta training shard");
        }
        int version = bytes.getInt();
        if (version != VERSION) {
            throw new IOException(
                    file + ": shard format " + version + " needs a newer Robusta; this one reads " + VERSION);
        }
        int size = bytes.getInt();
        int heldOut = bytes.getInt();
        if (bytes.capacity() != HEADER_BYTES + (long) size * Samples.BYTES
                || bytes.getInt(CHECKSUM_AT) != checksum(bytes)) {
            throw new IOException(file + ": the shard is cut short or damaged; delete it, and datagen with the same"
                    + " options makes it again");
        }
        return new Shard(bytes.position(HEADER_BYTES).asLongBuffer(), size, heldOut);
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes.slice(0, CHECKSUM_AT));
        crc.update(bytes.slice(HEADER_BYTES, bytes.capacity() - HEADER_BYTES));
        return (int) crc.getValue();
    }
}
