package robusta.book;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An open Polyglot file: 16-byte entries, sorted by unsigned key. Entries are read as needed, so any size will do. */
final class BookFile implements AutoCloseable {
    private static final int ENTRY_BYTES = 16;

    /** How many evenly spread entries {@link #checkOrder} reads. A foreign file is almost never sorted at so many. */
    private static final int ORDER_SAMPLES = 1024;

    /** More entries than a position has moves, so that a damaged file cannot fill the memory. */
    private static final int MAX_ENTRIES_PER_KEY = 1024;

    record Entry(long key, int move, int weight) {}

    private final Path path;
    private final RandomAccessFile file;

    BookFile(Path path) throws IOException {
        this.path = path;
        file = new RandomAccessFile(path.toFile(), "r");
    }

    /** The number of entries. */
    long size() throws IOException, BookException {
        long length = file.length();
        if (length % ENTRY_BYTES != 0) {
            throw new BookException(
                    path, "it is truncated or not a Polyglot book (" + length + " bytes is not a multiple of 16)");
        }
        return length / ENTRY_BYTES;
    }

    void checkOrder() throws IOException, BookException {
        long size = size();
        long previous = 0;
        for (long i = 0; i < size; i += size / ORDER_SAMPLES + 1) {
            long key = read(i).key();
            // Some tools keep text in entries with key 0.
            if (key != 0) {
                if (Long.compareUnsigned(key, previous) < 0) {
                    throw new BookException(path, "it is damaged or not a Polyglot book (its entries are not sorted)");
                }
                previous = key;
            }
        }
    }

    List<Entry> entries(long key) throws IOException, BookException {
        long size = size();
        List<Entry> entries = new ArrayList<>();
        for (long i = firstNotBelow(key, size); i < size && entries.size() < MAX_ENTRIES_PER_KEY; i++) {
            Entry entry = read(i);
            if (entry.key() != key) {
                break;
            }
            entries.add(entry);
        }
        return entries;
    }

    private long firstNotBelow(long key, long size) throws IOException {
        long low = 0;
        long high = size;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (Long.compareUnsigned(read(middle).key(), key) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private Entry read(long index) throws IOException {
        byte[] bytes = new byte[ENTRY_BYTES];
        file.seek(index * ENTRY_BYTES);
        file.readFully(bytes);
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        return new Entry(fields.getLong(), fields.getChar(), fields.getChar());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
