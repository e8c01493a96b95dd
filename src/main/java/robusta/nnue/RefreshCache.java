package robusta.nnue;

import robusta.chess.Bitboard;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** The last accumulator computed for each view, so that a king's change of zone costs only the pieces that differ. */
final class RefreshCache {
    private final Kernel kernel;
    private final short[] weights;
    private final int width;
    private final short[] sums;
    private final int firstOffset;
    private final long[] pieceSets;
    private final int[] added = new int[Square.COUNT];
    private final int[] removed = new int[Square.COUNT];

    /** The cache keeps its accumulators in {@code sums}, from {@code firstOffset} on. They start as empty boards. */
    RefreshCache(PieceNetwork network, Kernel kernel, short[] sums, int firstOffset) {
        this.kernel = kernel;
        this.weights = network.weights();
        this.width = network.shape().width();
        this.sums = sums;
        this.firstOffset = firstOffset;
        this.pieceSets = new long[entries(network.shape()) * Piece.COUNT];
    }

    static int entries(Shape shape) {
        return 4 * shape.zones();
    }

    /** The offset of an accumulator for this position and view, valid until the next call. */
    int sumsFor(Position position, int view) {
        int entry = Shape.viewIndex(view);
        int additions = 0;
        int removals = 0;
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            long before = pieceSets[entry * Piece.COUNT + piece];
            long now = position.pieces(Piece.colour(piece), Piece.type(piece));
            pieceSets[entry * Piece.COUNT + piece] = now;
            additions = listRows(view, piece, now & ~before, added, additions);
            removals = listRows(view, piece, before & ~now, removed, removals);
        }
        int offset = firstOffset + entry * width;
        apply(offset, additions, removals);
        return offset;
    }

    private int listRows(int view, int piece, long squares, int[] rows, int start) {
        int end = start;
        for (long rest = squares; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            rows[end++] = Aligned.SHORTS + Shape.row(view, piece, Bitboard.first(rest)) * width;
        }
        return end;
    }

    private void apply(int offset, int additions, int removals) {
        for (int i = 0; i < Math.max(additions, removals); i++) {
            if (i >= removals) {
                kernel.add(sums, offset, offset, weights, added[i], width);
            } else if (i >= additions) {
                kernel.sub(sums, offset, offset, weights, removed[i], width);
            } else {
                kernel.addSub(sums, offset, offset, weights, added[i], removed[i], width);
            }
        }
    }
}
