package robusta.search.hash;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import robusta.io.AtomicFile;

/**
 * Saves and loads a {@link TranspositionTable}, a megabyte at a time. docs/analysis.md gives the layout. Throughout,
 * {@code network} is the checksum of the network whose evaluations the table holds, and an exception's message names
 * the file and the cause.
 */
public final class HashFile {
    private static final int MAGIC = 0x54484252; // "RBHT"
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 6 * Integer.BYTES;
    private static final int CLUSTER_BYTES = Rehash.CLUSTER_WORDS * Long.BYTES;
    private static final int CHUNK_BYTES = 1 << 20;

    private record Header(int age, int clusters, int bookmarkBytes) {
        long tableBytes() {
            return (long) clusters * CLUSTER_BYTES;
        }

        /** All that the checksum covers. */
        long contentBytes() {
            return HEADER_BYTES + tableBytes() + bookmarkBytes;
        }
    }

    private HashFile() {}

    /** Whether there is anything to load. An empty file, as {@code mktemp} leaves one, counts as none. */
    public static boolean exists(Path path) throws IOException {
        return Files.exists(path) && (!Files.isRegularFile(path) || Files.size(path) > 0);
    }

    /** The size of the table that was saved. */
    public static int megabytes(Path path, int network) throws IOException {
        try (FileChannel file = open(path)) {
            long megabytes = (readHeader(path, file, network).tableBytes() + (1 << 20) - 1) >> 20;
            return (int) Math.min(megabytes, TranspositionTable.MAX_MEGABYTES);
        }
    }

    /**
     * Writes the table, and replaces no file but a hash file of the same network. A search may run meanwhile: an entry
     * that is caught half-written reads as a miss.
     */
    public static void save(Path path, TranspositionTable table, int network) throws IOException {
        if (exists(path)) {
            try (FileChannel earlier = open(path)) {
                readHeader(path, earlier, network);
            }
        }
        try (AtomicFile file = AtomicFile.create(path)) {
            write(file.stream(), table, network);
            file.commit();
        }
    }

    private static void write(OutputStream out, TranspositionTable table, int network) throws IOException {
        CRC32C checksum = new CRC32C();
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        byte[] bookmarks = table.bookmarks().encode();
        chunk.putInt(MAGIC).putInt(VERSION).putInt(network);
        chunk.putInt(table.age()).putInt(Rehash.clusters(table)).putInt(bookmarks.length);
        checksum.update(chunk.array(), 0, HEADER_BYTES);
        out.write(chunk.array(), 0, HEADER_BYTES);
        for (int done = 0; done < table.wordCount(); ) {
            int words = Math.min(CHUNK_BYTES / Long.BYTES, table.wordCount() - done);
            chunk.clear().asLongBuffer().put(table.words(), table.firstWord() + done, words);
            checksum.update(chunk.array(), 0, words * Long.BYTES);
            out.write(chunk.array(), 0, words * Long.BYTES);
            done += words;
        }
        checksum.update(bookmarks);
        out.write(bookmarks);
        out.write(chunk.putInt(0, (int) checksum.getValue()).array(), 0, Integer.BYTES);
    }

    /**
     * Replaces what the table holds, whatever its size. No search may run meanwhile. The file is checked in full
     * first, so a refusal leaves the table as it was.
     */
    public static void load(Path path, TranspositionTable table, int network) throws IOException {
        try (FileChannel file = open(path)) {
            Header header = readHeader(path, file, network);
            ByteBuffer chunk = ByteBuffer.allocateDirect(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
            verify(path, file, header.contentBytes(), chunk);
            boolean sameSize = header.clusters() == Rehash.clusters(table);
            if (!sameSize) {
                table.clear();
            }
            table.setAge(header.age());
            Rehash rehash = new Rehash(table, header.clusters());
            for (long done = 0; done < header.tableBytes(); done += CHUNK_BYTES) {
                LongBuffer words = read(path, file, HEADER_BYTES + done, header.tableBytes() - done, chunk)
                        .asLongBuffer();
                if (sameSize) {
                    words.get(table.words(), table.firstWord() + (int) (done / Long.BYTES), words.remaining());
                } else {
                    rehash.addNext(words);
                }
            }
            ByteBuffer bookmarks = ByteBuffer.allocate(header.bookmarkBytes()).order(ByteOrder.LITTLE_ENDIAN);
            read(path, file, HEADER_BYTES + header.tableBytes(), header.bookmarkBytes(), bookmarks);
            table.bookmarks().load(bookmarks);
        }
    }

    private static FileChannel open(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw refusal(path, Files.exists(path) ? "this is not a file" : "no such file");
        }
        if (!Files.isReadable(path)) {
            throw refusal(path, "permission denied");
        }
        return FileChannel.open(path);
    }

    private static Header readHeader(Path path, FileChannel file, int network) throws IOException {
        ByteBuffer fields = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        if (read(path, file, 0, file.size(), fields).remaining() < HEADER_BYTES || fields.getInt() != MAGIC) {
            throw refusal(path, "not a Robusta hash file");
        }
        int version = fields.getInt();
        if (version != VERSION) {
            throw refusal(path, "hash file format " + version + " needs a newer Robusta; this one reads " + VERSION);
        }
        int savedNetwork = fields.getInt();
        if (savedNetwork != network) {
            throw refusal(
                    path,
                    String.format(
                            "this analysis was made with network %08x, but %08x is in use; choose another file",
                            savedNetwork, network));
        }
        Header header = new Header(fields.getInt(), fields.getInt(), fields.getInt());
        if (header.clusters() < 1
                || header.bookmarkBytes() < 0
                || file.size() != header.contentBytes() + Integer.BYTES) {
            throw refusal(path, "the hash file is damaged: its length does not fit its header");
        }
        return header;
    }

    private static void verify(Path path, FileChannel file, long length, ByteBuffer chunk) throws IOException {
        CRC32C checksum = new CRC32C();
        for (long done = 0; done < length; done += CHUNK_BYTES) {
            checksum.update(read(path, file, done, length - done, chunk));
        }
        if (read(path, file, length, Integer.BYTES, chunk).getInt() != (int) checksum.getValue()) {
            throw refusal(path, "the hash file is damaged: its checksum does not match");
        }
    }

    /** Reads as many of the wanted bytes as the buffer holds. */
    private static ByteBuffer read(Path path, FileChannel file, long start, long wanted, ByteBuffer buffer)
            throws IOException {
        buffer.clear().limit((int) Math.min(wanted, buffer.capacity()));
        while (buffer.hasRemaining()) {
            if (file.read(buffer, start + buffer.position()) < 0) {
                throw refusal(path, "the file was cut short while it was being read");
            }
        }
        return buffer.flip();
    }

    private static IOException refusal(Path path, String cause) {
        return new IOException(path + ": " + cause);
    }
}
