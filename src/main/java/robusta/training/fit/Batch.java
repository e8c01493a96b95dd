package robusta.training.fit;

import java.util.Arrays;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.nnue.Shape;
import robusta.training.data.Samples;

/**
 * Samples laid out for the trainer. Each gives two views, sorted by king zone and piece count so that few weights are in
 * use at a time and loop lengths are predictable. The rows of each view serve the forward pass; the backward pass gets
 * the inverse, the views of each row, for chunks of views small enough to stay in cache.
 */
final class Batch {
    static final int CHUNK_VIEWS = 1536;

    private static final int ROWS = Shape.ROWS_PER_ZONE;
    private static final int COUNTS = Samples.MAX_PIECES + 1;

    final Shape shape;
    int size;

    // By sample.
    final float[] targets;
    final int[] buckets;

    /** By view: twice its sample, plus 1 if it is the waiting side's. */
    final int[] sides;

    /** By view: which output weights it feeds, as twice the bucket plus the side. */
    final int[] outputRows;

    /** A view's rows run from {@code rowStarts[view]} to the next view's start. */
    final int[] rowStarts;

    final short[] rows;

    /** A zone's views run from {@code zoneStarts[zone]} to the next zone's start. */
    final int[] zoneStarts;

    /** By chunk and row: where its views end in {@link #viewsByRow}, which counts views from the chunk's first. */
    final int[] viewEnds;

    final short[] viewsByRow;

    private final int[] viewsBySide;
    private final int[] sortKeys;
    private final int[] sortStarts;
    private final short[] pieceSquares;

    Batch(Shape shape, int capacity) {
        this.shape = shape;
        targets = new float[capacity];
        buckets = new int[capacity];
        sides = new int[2 * capacity];
        outputRows = new int[2 * capacity];
        rowStarts = new int[2 * capacity + 1];
        rows = new short[2 * capacity * Samples.MAX_PIECES];
        zoneStarts = new int[shape.zones() + 1];
        viewEnds = new int[(2 * capacity / CHUNK_VIEWS + shape.zones()) * ROWS];
        viewsByRow = new short[rows.length];
        viewsBySide = new int[2 * capacity];
        sortKeys = new int[2 * capacity];
        pieceSquares = new short[capacity * Samples.MAX_PIECES];
        sortStarts = new int[shape.zones() * COUNTS + 1];
    }

    /** Takes up to {@code count} samples from {@code first} on. */
    void load(Samples samples, int first, int count, float resultWeight) {
        size = Math.min(count, samples.size() - first);
        for (int i = 0; i < size; i++) {
            targets[i] = Loss.target(samples, first + i, resultWeight);
            buckets[i] = shape.outputBucket(Long.bitCount(samples.occupied(first + i)));
            findViews(samples, first + i, 2 * i);
        }
        sortViews();
        for (int view = 0; view < 2 * size; view++) {
            listRows(view);
        }
        int chunk = 0;
        for (int zone = 0; zone < shape.zones(); zone++) {
            for (int view = zoneStarts[zone]; view < zoneStarts[zone + 1]; view += CHUNK_VIEWS) {
                invert(chunk++, view, chunkEnd(zone, view));
            }
        }
    }

    int chunkEnd(int zone, int firstView) {
        return Math.min(firstView + CHUNK_VIEWS, zoneStarts[zone + 1]);
    }

    private void findViews(Samples samples, int sample, int side) {
        int first = (side >> 1) * Samples.MAX_PIECES;
        int count = samples.unpack(sample, pieceSquares, first);
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            int king = pieceSquares[first + samples.indexOf(sample, Piece.of(colour, Piece.KING))] & 63;
            int ownSide = side + (colour ^ samples.mover(sample));
            viewsBySide[ownSide] = shape.view(colour, king);
            sortKeys[ownSide] = Shape.zone(viewsBySide[ownSide]) * COUNTS + count;
        }
    }

    /** A counting sort. */
    private void sortViews() {
        Arrays.fill(sortStarts, 0);
        for (int side = 0; side < 2 * size; side++) {
            sortStarts[sortKeys[side] + 1]++;
        }
        for (int key = 1; key < sortStarts.length; key++) {
            sortStarts[key] += sortStarts[key - 1];
        }
        for (int zone = 0; zone <= shape.zones(); zone++) {
            zoneStarts[zone] = sortStarts[zone * COUNTS];
        }
        for (int side = 0; side < 2 * size; side++) {
            sides[sortStarts[sortKeys[side]]++] = side;
        }
    }

    private void listRows(int view) {
        int side = sides[view];
        int flips = Shape.rowInZone(viewsBySide[side], 0, 0);
        SliceKernel.flipRows(pieceSquares, (side >> 1) * Samples.MAX_PIECES, flips, rows, rowStarts[view]);
        rowStarts[view + 1] = rowStarts[view] + sortKeys[side] % COUNTS;
        outputRows[view] = 2 * buckets[side >> 1] + (side & 1);
    }

    /** Another counting sort, whose cursors are left at each row's end. */
    private void invert(int chunk, int firstView, int endView) {
        int cursors = chunk * ROWS;
        Arrays.fill(viewEnds, cursors, cursors + ROWS, 0);
        for (int i = rowStarts[firstView]; i < rowStarts[endView]; i++) {
            viewEnds[cursors + rows[i]]++;
        }
        int start = rowStarts[firstView];
        for (int row = 0; row < ROWS; row++) {
            int count = viewEnds[cursors + row];
            viewEnds[cursors + row] = start;
            start += count;
        }
        for (int view = firstView; view < endView; view++) {
            for (int i = rowStarts[view]; i < rowStarts[view + 1]; i++) {
                viewsByRow[viewEnds[cursors + rows[i]]++] = (short) (view - firstView);
            }
        }
    }
}
