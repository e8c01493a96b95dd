package robusta.training.teacher;

import java.nio.ByteBuffer;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.nnue.Aligned;

/** The large network of Stockfish 18, which also sees which piece attacks which. */
final class Stockfish18 implements Teacher {
    static final int FILE_BYTES = 108_919_594;
    static final String DIGEST = "c288c895ea92";

    private static final int SUM_BITS = 8;
    private static final int PACKED_HEADER_BYTES = "COMPRESSED_LEB128".length() + Integer.BYTES;

    private final PieceRows pieces = new PieceRows();
    private final ThreatRows threats;
    private final HeadWeights heads;

    Stockfish18(ByteBuffer body) {
        unpack(body, pieces.biases, 0, pieces.biases.length);
        threats = new ThreatRows(body);
        unpack(body, pieces.weights, Aligned.SHORTS, PieceRows.WEIGHTS);
        body.position(body.position() + PACKED_HEADER_BYTES);
        for (int i = 0; i < ThreatRows.COUNT * HeadWeights.BUCKETS; i++) {
            threats.material[i] = signedLeb128(body);
        }
        for (int i = 0; i < pieces.material.length; i++) {
            pieces.material[i] = signedLeb128(body);
        }
        heads = new HeadWeights(body);
    }

    private static void unpack(ByteBuffer body, short[] into, int start, int count) {
        body.position(body.position() + PACKED_HEADER_BYTES);
        for (int i = 0; i < count; i++) {
            into[start + i] = (short) signedLeb128(body);
        }
    }

    private static int signedLeb128(ByteBuffer body) {
        long value = 0;
        int bits = 0;
        byte next;
        do {
            next = body.get();
            value |= (next & 0x7FL) << bits;
            bits += 7;
        } while (next < 0);
        return (int) ((value << (Long.SIZE - bits)) >> (Long.SIZE - bits));
    }

    @Override
    public int release() {
        return 18;
    }

    @Override
    public TeacherEvaluator evaluator() {
        return new TeacherEvaluator() {
            private final PieceSums pieceSums = new PieceSums(pieces);
            private final ThreatSums threatSums = new ThreatSums(threats);
            private final TeacherHead head = new TeacherHead(heads, SUM_BITS);
            private final short[] totals = Aligned.shorts(2 * PieceRows.WIDTH);

            @Override
            public int evaluate(Position position) {
                return value(position) / 2;
            }

            @Override
            int value(Position position) {
                int bucket = HeadWeights.bucket(position);
                int mover = position.sideToMove();
                threatSums.lookAt(position);
                int balance = sumView(position, mover, bucket, PieceSums.offset(0))
                        - sumView(position, Colour.other(mover), bucket, PieceSums.offset(1));
                return head.output(bucket, totals, PieceSums.offset(0), PieceSums.offset(1)) / 16 + balance / 2 / 16;
            }

            /** Writes the view's pieces and threats together at {@code target}, and returns their material. */
            private int sumView(Position position, int colour, int bucket, int target) {
                int pieceEntry = pieceSums.update(position, colour);
                int threatEntry = threatSums.update(position, colour);
                threatSums.addTo(threatEntry, pieceSums.values, PieceSums.offset(pieceEntry), totals, target);
                return pieceSums.material(pieceEntry, bucket) + threatSums.material(threatEntry, bucket);
            }
        };
    }
}
