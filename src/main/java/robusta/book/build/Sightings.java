package robusta.book.build;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Every time that a move was played in a position, in shares by the first byte of the position's key. Most positions
 * occur only once, so counting them all at once would fill any heap. Here they wait in a scratch file, to be counted
 * one share at a time.
 */
final class Sightings implements Closeable {
    static final int SHARES = 256;

    /** A key, a move and its points. */
    private static final int SIGHTING_BYTES = Long.BYTES + Short.BYTES + 1;

    private static final int BLOCK_BYTES = 1024 * SIGHTING_BYTES;

    private final Path scratchFolder;
    private final ByteBuffer[] openBlocks = new ByteBuffer[SHARES];
    private final List<List<Integer>> writtenBlocks = new ArrayList<>();
    private FileChannel scratch;
    private int blockCount;

    Sightings(Path scratchFolder) {
        this.scratchFolder = scratchFolder;
        for (int share = 0; share < SHARES; share++) {
            openBlocks[share] = ByteBuffer.allocate(BLOCK_BYTES);
            writtenBlocks.add(new ArrayList<>());
        }
    }

    void add(long key, int move, int points) throws IOException {
        int share = (int) (key >>> 56);
        ByteBuffer block = openBlocks[share].putLong(key).putChar((char) move).put((byte) points);
        if (!block.hasRemaining()) {
            write(block.flip());
            block.clear();
            writtenBlocks.get(share).add(blockCount++);
        }
    }

    private void write(ByteBuffer block) throws IOException {
        try {
            if (scratch == null) {
                Path path = Files.createTempFile(scratchFolder, "robusta-", ".part");
                scratch = FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE);
            }
            while (block.hasRemaining()) {
                scratch.write(block);
            }
        } catch (IOException e) {
            throw new IOException("cannot write a scratch file in " + scratchFolder + ": " + e.getMessage(), e);
        }
    }

    /** Counts one share. Shares rise with the keys, taken as unsigned. */
    void count(int share, MoveCounts counts) throws IOException {
        ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);
        for (int number : writtenBlocks.get(share)) {
            for (block.clear(); block.hasRemaining(); ) {
                if (scratch.read(block, (long) number * BLOCK_BYTES + block.position()) < 0) {
                    throw new EOFException("the scratch file in " + scratchFolder + " was cut short");
                }
            }
            count(block.flip(), counts);
        }
        count(openBlocks[share].duplicate().flip(), counts);
    }

    private static void count(ByteBuffer block, MoveCounts counts) {
        while (block.hasRemaining()) {
            counts.add(block.getLong(), block.getChar(), block.get());
        }
    }

    @Override
    public void close() throws IOException {
        if (scratch != null) {
            scratch.close();
        }
    }
}
