package robusta.training.teacher;

import java.nio.ByteBuffer;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.nnue.Aligned;

/** The network of Stockfish 15.1, whose inputs are the pieces by king square. */
final class Stockfish15 implements Teacher {
    static final int FILE_BYTES = 47_001_499;
    static final String DIGEST = "ad9b42354671";

    private static final int SUM_BITS = 7;

    private final PieceRows pieces = new PieceRows();
    private final HeadWeights heads;

    Stockfish15(ByteBuffer body) {
        body.asShortBuffer().get(pieces.biases).get(pieces.weights, Aligned.SHORTS, PieceRows.WEIGHTS);
        body.position(body.position() + Short.BYTES * (pieces.biases.length + PieceRows.WEIGHTS));
        body.asIntBuffer().get(pieces.material);
        heads = new HeadWeights(body.position(body.position() + Integer.BYTES * pieces.material.length));
    }

    @Override
    public int release() {
        return 15;
    }

    @Override
    public TeacherEvaluator evaluator() {
        return new TeacherEvaluator() {
            private final PieceSums sums = new PieceSums(pieces);
            private final TeacherHead head = new TeacherHead(heads, SUM_BITS);

            @Override
            public int evaluate(Position position) {
                return value(position) * 5 / 8;
            }

            @Override
            int value(Position position) {
                int bucket = HeadWeights.bucket(position);
                int mover = sums.update(position, position.sideToMove());
                int opponent = sums.update(position, Colour.other(position.sideToMove()));
                int balance = (sums.material(mover, bucket) - sums.material(opponent, bucket)) / 2;
                return (head.output(bucket, sums.values, PieceSums.offset(mover), PieceSums.offset(opponent)) + balance)
                        / 16;
            }
        };
    }
}
