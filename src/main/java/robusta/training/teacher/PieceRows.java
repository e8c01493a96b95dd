package robusta.training.teacher;

import robusta.chess.Square;
import robusta.nnue.Aligned;

/** A teacher's weights for each piece and square, in a block for each square of the viewer's king. */
final class PieceRows {
    static final int WIDTH = 1024;

    /** Both kings share the last plane. */
    private static final int PLANES = 11;

    private static final int COUNT = 32 * PLANES * Square.COUNT;
    static final int WEIGHTS = COUNT * WIDTH;

    final short[] biases = new short[WIDTH];
    final short[] weights = Aligned.shorts(WEIGHTS);

    /** By row and bucket: a value that goes straight to the output. */
    final int[] material = new int[COUNT * HeadWeights.BUCKETS];

    /** The view is mirrored so that its king stands on files e-h. */
    static int row(int colour, int king, int piece, int square) {
        int flip = Square.relative(colour, Square.file(king) < 4 ? 7 : 0);
        int block = 4 * (7 - Square.rank(king ^ flip)) + 7 - Square.file(king ^ flip);
        return (block * PLANES + Math.min(piece ^ colour, PLANES - 1)) * Square.COUNT + (square ^ flip);
    }
}
