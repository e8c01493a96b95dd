package robusta.tablebase;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * A little-endian file of any size, mapped into memory and safe to share between threads. One buffer holds under 2 GiB,
 * so the file is mapped in pieces, which overlap so that no number straddles two.
 */
final class MappedFile {
    private static final int GIBIBYTE_BITS = 30;

    private final ByteBuffer[] pieces;
    private final int pieceBits;
    private final long length;

    MappedFile(Path path) throws IOException {
        this(path, GIBIBYTE_BITS);
    }

    MappedFile(Path path, int pieceBits) throws IOException {
        this.pieceBits = pieceBits;
        // A pending interrupt would close the channel, and so cost us a sound table.
        boolean interrupted = Thread.interrupted();
        try (FileChannel channel = FileChannel.open(path)) {
            length = channel.size();
            pieces = new ByteBuffer[(int) (length >>> pieceBits) + 1];
            for (int i = 0; i < pieces.length; i++) {
                long start = (long) i << pieceBits;
                long size = Math.min(length - start, (1L << pieceBits) + Long.BYTES);
                pieces[i] =
                        channel.map(FileChannel.MapMode.READ_ONLY, start, size).order(ByteOrder.LITTLE_ENDIAN);
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    long length() {
        return length;
    }

    int u8(long offset) {
        return Byte.toUnsignedInt(piece(offset).get(within(offset)));
    }

    int u16(long offset) {
        return piece(offset).getChar(within(offset));
    }

    long u32(long offset) {
        return Integer.toUnsignedLong(piece(offset).getInt(within(offset)));
    }

    /** The 32 bits that start {@code bit} bits after an offset, reading each byte from its highest bit. */
    long bits(long offset, int bit) {
        long first = offset + (bit >>> 3);
        return (Long.reverseBytes(piece(first).getLong(within(first))) << (bit & 7)) >>> 32;
    }

    private ByteBuffer piece(long offset) {
        return pieces[(int) (offset >>> pieceBits)];
    }

    private int within(long offset) {
        return (int) offset & ((1 << pieceBits) - 1);
    }
}
