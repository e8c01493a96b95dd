package robusta.training.fit;

import static robusta.chess.Colour.BLACK;
import static robusta.chess.Colour.WHITE;

import java.util.Arrays;
import robusta.chess.Colour;
import robusta.nnue.Kernels;
import robusta.nnue.RowChanges;
import robusta.nnue.Shape;
import robusta.nnue.SmallLayers;
import robusta.training.data.Samples;

/**
 * One task's share of a batch: the forward pass, and the backward pass as far as the accumulators. It works
 * on blocks of samples from one bucket, a stage at a time, so that the small layers' weights stay in cache.
 */
final class ThreatPart {
    /**
     * Most samples are nearly right and teach little. One whose slope is below this multiple of its block's mean goes
     * backward only in proportion, at that multiple's weight. The gradient stays unbiased, at under half the cost.
     */
    static final float THINNING = 1.5f;

    private static final int BLOCK = 32;

    final LayerGradients gradients;

    /** By row: how many of the kept views hold it, until the trainer turns that into a place in its list. */
    final int[] rowCursors;

    private final Shape shape;
    private final short[] rounded;
    private final float thinning;

    /** The part's samples, sorted by bucket. */
    private final int[] members;

    // By sample of the block.
    private final float[] slopes = new float[BLOCK];
    private final SmallLayers[] layers = new SmallLayers[BLOCK];

    // By kept sample.
    private final ViewGradients viewGradients;
    private final int firstView;
    private final int[] keptStarts;
    private int[] keptEntries = new int[RowChanges.CAPACITY];
    private int kept;
    private float owed;

    /** The part's views keep their gradients in {@code viewGradients}, after those of {@code samplesBefore} others. */
    ThreatPart(
            ThreatModel model,
            short[] rounded,
            ViewGradients viewGradients,
            int samplesBefore,
            int capacity,
            float thinning) {
        this.rounded = rounded;
        this.viewGradients = viewGradients;
        this.thinning = thinning;
        shape = model.shape;
        firstView = 2 * samplesBefore;
        gradients = new LayerGradients(model);
        rowCursors = new int[shape.rows()];
        members = new int[capacity + 1];
        keptStarts = new int[capacity + 1];
        Arrays.setAll(layers, i -> new SmallLayers(shape, rounded, model.later.values, Kernels.best()));
    }

    /** Returns the total loss of the samples from {@code first} up to {@code end}. */
    double run(Samples samples, int first, int end, Accumulators sums, float resultWeight, boolean learns) {
        Arrays.fill(rowCursors, 0);
        kept = 0;
        owed = 0.5f;
        int[] bucketStarts = sortByBucket(samples, first, end);
        sums.compute(samples, members, bucketStarts[shape.outputBuckets()], rounded);
        double loss = 0;
        for (int bucket = 0; bucket < shape.outputBuckets(); bucket++) {
            for (int start = bucketStarts[bucket]; start < bucketStarts[bucket + 1]; start += BLOCK) {
                Block block =
                        new Block(samples, sums, bucket, start, Math.min(BLOCK, bucketStarts[bucket + 1] - start));
                loss += measure(block, resultWeight);
                if (learns) {
                    goBackward(block);
                }
            }
        }
        return loss;
    }

    private record Block(Samples samples, Accumulators sums, int bucket, int start, int size) {}

    private int[] sortByBucket(Samples samples, int first, int end) {
        int[] bucketStarts = new int[shape.outputBuckets() + 1];
        int count = 0;
        for (int bucket = 0; bucket < shape.outputBuckets(); bucket++) {
            for (int sample = first; sample < end; sample++) {
                members[count] = sample;
                count += ((shape.outputBucket(Long.bitCount(samples.occupied(sample))) ^ bucket) - 1) >>> 31;
            }
            bucketStarts[bucket + 1] = count;
        }
        return bucketStarts;
    }

    private double measure(Block block, float resultWeight) {
        Accumulators sums = block.sums;
        double loss = 0;
        for (int i = 0; i < block.size; i++) {
            int member = block.start + i;
            int mover = block.samples.mover(members[member]);
            int output = layers[i].output(
                    sums.sums, sums.view(member, mover), sums.view(member, Colour.other(mover)), block.bucket);
            double logOdds = output / (double) SmallLayers.OUTPUT_ONE;
            float target = Loss.target(block.samples, members[member], resultWeight);
            loss += Loss.of(logOdds, target);
            slopes[i] = (float) Loss.slope(logOdds, target);
        }
        return loss;
    }

    private void goBackward(Block block) {
        float floor = Float.MIN_NORMAL;
        for (int i = 0; i < block.size; i++) {
            floor += Math.abs(slopes[i]) * thinning / block.size;
        }
        for (int i = 0; i < block.size; i++) {
            float share = Math.min(1, Math.abs(slopes[i]) / floor);
            owed += share;
            if (owed >= 1) {
                owed--;
                gradients.throughLayers(layers[i], block.bucket, slopes[i] / share);
                keep(block.sums, block.start + i, block.samples.mover(members[block.start + i]));
            }
        }
    }

    private void keep(Accumulators sums, int member, int mover) {
        for (int colour = WHITE; colour <= BLACK; colour++) {
            int view = firstView + 2 * kept + colour;
            gradients.throughProducts(sums.sums, sums.view(member, colour), mover ^ colour, viewGradients, view);
        }
        int end = keptStarts[kept];
        if (end + RowChanges.CAPACITY > keptEntries.length) {
            keptEntries = Arrays.copyOf(keptEntries, 2 * keptEntries.length);
        }
        for (int i = sums.starts[member]; i < sums.starts[member + 1]; i++) {
            int entry = sums.entries[i];
            keptEntries[end++] = entry;
            rowCursors[RowChanges.row(entry, WHITE)]++;
            rowCursors[RowChanges.row(entry, BLACK)]++;
        }
        keptStarts[++kept] = end;
    }

    /** Writes each kept view's number at the cursor of each of its rows. */
    void listViewsByRow(int[] views) {
        for (int sample = 0; sample < kept; sample++) {
            int view = firstView + 2 * sample;
            for (int i = keptStarts[sample]; i < keptStarts[sample + 1]; i++) {
                int entry = keptEntries[i];
                views[rowCursors[RowChanges.row(entry, WHITE)]++] = view + WHITE;
                views[rowCursors[RowChanges.row(entry, BLACK)]++] = view + BLACK;
            }
        }
    }
}
