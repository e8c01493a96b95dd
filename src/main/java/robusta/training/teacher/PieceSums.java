package robusta.training.teacher;

import static robusta.training.teacher.HeadWeights.BUCKETS;
import static robusta.training.teacher.PieceRows.WIDTH;

import robusta.chess.Bitboard;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.nnue.Aligned;
import robusta.nnue.Kernel;
import robusta.nnue.Kernels;

/** The sums of a teacher's piece rows, kept for each colour and king square so that only changed pieces cost work. */
final class PieceSums {
    private static final int ENTRIES = 2 * Square.COUNT;

    final short[] values = Aligned.shorts(ENTRIES * WIDTH);

    private final PieceRows rows;
    private final Kernel kernel = Kernels.best();
    private final int[] material = new int[ENTRIES * BUCKETS];
    private final long[] pieceSets = new long[ENTRIES * Piece.COUNT];

    PieceSums(PieceRows rows) {
        this.rows = rows;
        for (int entry = 0; entry < ENTRIES; entry++) {
            System.arraycopy(rows.biases, 0, values, offset(entry), WIDTH);
        }
    }

    static int offset(int entry) {
        return Aligned.SHORTS + entry * WIDTH;
    }

    int material(int entry, int bucket) {
        return material[entry * BUCKETS + bucket];
    }

    /** Brings the entry for this colour's view up to date, and returns it. */
    int update(Position position, int colour) {
        int king = position.kingSquare(colour);
        int entry = colour * Square.COUNT + king;
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            long now = position.pieces(Piece.colour(piece), Piece.type(piece));
            long changed = now ^ pieceSets[entry * Piece.COUNT + piece];
            pieceSets[entry * Piece.COUNT + piece] = now;
            for (; changed != 0; changed = Bitboard.withoutFirst(changed)) {
                int square = Bitboard.first(changed);
                change(entry, PieceRows.row(colour, king, piece, square), (int) (now >>> square) & 1);
            }
        }
        return entry;
    }

    private void change(int entry, int row, int arrived) {
        if (arrived == 1) {
            kernel.add(values, offset(entry), offset(entry), rows.weights, Aligned.SHORTS + row * WIDTH, WIDTH);
        } else {
            kernel.sub(values, offset(entry), offset(entry), rows.weights, Aligned.SHORTS + row * WIDTH, WIDTH);
        }
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            material[entry * BUCKETS + bucket] += (2 * arrived - 1) * rows.material[row * BUCKETS + bucket];
        }
    }
}
