package robusta.training.fit;

import static robusta.chess.Colour.BLACK;
import static robusta.chess.Colour.WHITE;

import java.util.Arrays;
import robusta.nnue.Aligned;
import robusta.nnue.BoardKernel;
import robusta.nnue.InputChanges;
import robusta.nnue.Kernels;
import robusta.nnue.RowChanges;
import robusta.nnue.Snapshot;
import robusta.training.data.Samples;

/** The inputs and sums of a list of samples, for one thread. */
final class Accumulators {
    final short[] sums;

    /** A member's {@link #entries} run from {@code starts[member]} to the next member's start. */
    final int[] starts;

    int[] entries = new int[2 * RowChanges.CAPACITY];

    private final ThreatModel model;
    private final int width;
    private final Snapshot board = new Snapshot();
    private final BoardKernel boards = Kernels.best().boards();
    private final InputChanges inputs;
    private final short[] pieceSquares = new short[Samples.MAX_PIECES];

    Accumulators(ThreatModel model, int capacity) {
        this.model = model;
        width = model.shape.width();
        inputs = new InputChanges(model.shape);
        sums = Aligned.shorts(2 * capacity * width);
        starts = new int[capacity + 1];
    }

    int view(int member, int colour) {
        return Aligned.SHORTS + (2 * member + colour) * width;
    }

    /** Works on the first {@code count} of the samples that {@code members} lists. */
    void compute(Samples samples, int[] members, int count, short[] rounded) {
        for (int i = 0; i < count; i++) {
            if (starts[i] + RowChanges.CAPACITY > entries.length) {
                entries = Arrays.copyOf(entries, 2 * entries.length);
            }
            board.take(pieceSquares, samples.unpack(members[i], pieceSquares, 0), boards);
            inputs.findAll(board);
            starts[i + 1] = inputs.copyAdded(entries, starts[i]);
        }
        for (int band = 0; band < width; band += RowKernel.BAND) {
            int rows = model.roundedAt(0, band);
            for (int i = 0; i < count; i++) {
                RowKernel.sum(
                        rounded,
                        rows,
                        entries,
                        starts[i],
                        starts[i + 1],
                        sums,
                        view(i, WHITE) + band,
                        view(i, BLACK) + band);
            }
        }
    }
}
