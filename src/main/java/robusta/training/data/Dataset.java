package robusta.training.data;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Many shards as one endless, shuffled stream. Shards are shuffled inside, so reading short blocks in a new random order
 * each epoch mixes well, and any batch can be found again from its number alone.
 */
public final class Dataset implements Closeable {
    public static final int BLOCK = 64;

    private final List<Shard> shards = new ArrayList<>();

    /** Each block's shard in the upper half, and its first sample in the lower. */
    private final long[] blocks;

    private int[] order = new int[0];
    private long orderSeed;

    /** Opens these shards, and checks each one's checksum. */
    public Dataset(List<Path> files) throws IOException {
        try {
            for (Path file : files) {
                shards.add(Shard.open(file));
            }
            blocks = listBlocks(shards);
        } catch (IOException unusable) {
            close();
            throw unusable;
        }
    }

    private static long[] listBlocks(List<Shard> shards) throws IOException {
        long[] blocks = new long[shards.stream().mapToInt(Dataset::blockCount).sum()];
        int next = 0;
        for (int i = 0; i < shards.size(); i++) {
            for (int block = 0; block < blockCount(shards.get(i)); block++) {
                blocks[next++] = ((long) i << 32) | (shards.get(i).heldOut() + block * BLOCK);
            }
        }
        if (blocks.length == 0) {
            throw new IOException("the data holds too few positions to train on");
        }
        return blocks;
    }

    private static int blockCount(Shard shard) {
        return (shard.size() - shard.heldOut()) / BLOCK;
    }

    public long trainingPositions() {
        return (long) blocks.length * BLOCK;
    }

    /** Fills the list from this place in the stream. Its capacity is a multiple of {@link #BLOCK}. */
    public void read(long seed, long firstSample, Samples into) {
        into.clear();
        for (long place = firstSample / BLOCK; !into.isFull(); place++) {
            long block = blocks[orderFor(31 * seed + place / blocks.length)[(int) (place % blocks.length)]];
            shards.get((int) (block >>> 32)).read((int) block, BLOCK, into);
        }
    }

    private int[] orderFor(long epochSeed) {
        if (order.length == 0 || orderSeed != epochSeed) {
            Random random = new Random(epochSeed);
            order = new int[blocks.length];
            orderSeed = epochSeed;
            for (int i = 0; i < order.length; i++) {
                int other = random.nextInt(i + 1);
                order[i] = order[other];
                order[other] = i;
            }
        }
        return order;
    }

    /** Up to {@code limit} positions from the held-out games, drawn evenly from the shards. */
    public Samples heldOut(int limit) {
        long total = shards.stream().mapToLong(Shard::heldOut).sum();
        long stride = Math.max(1, (total + limit - 1) / limit);
        Samples samples = new Samples(limit);
        long seen = 0;
        for (Shard shard : shards) {
            for (int sample = 0; sample < shard.heldOut(); sample++) {
                if (seen++ % stride == 0) {
                    shard.read(sample, 1, samples);
                }
            }
        }
        return samples;
    }

    /** A hash of the shards' contents, in their order. */
    public int fingerprint() {
        return shards.stream().map(Shard::checksum).toList().hashCode();
    }

    @Override
    public void close() throws IOException {
        for (Shard shard : shards) {
            shard.close();
        }
    }
}
