package robusta.training.teacher;

import static robusta.training.teacher.PieceRows.WIDTH;

import java.nio.ByteBuffer;
import robusta.chess.Position;
import robusta.nnue.Aligned;

/** The weights of a teacher's three small layers, for each bucket of piece counts. */
final class HeadWeights {
    static final int BUCKETS = 8;
    static final int FIRST_UNITS = 16;
    static final int SECOND_UNITS = 32;

    final short[] firstWeights = Aligned.shorts(BUCKETS * FIRST_UNITS * WIDTH);
    final int[] firstBiases = new int[BUCKETS * FIRST_UNITS];

    /** By bucket, input and unit: the transpose of the file's order, so that one input feeds a vector of units. */
    final int[] secondWeights = new int[BUCKETS * SECOND_UNITS * SECOND_UNITS];

    final int[] secondBiases = new int[BUCKETS * SECOND_UNITS];
    final int[] lastWeights = new int[BUCKETS * SECOND_UNITS];
    final int[] lastBiases = new int[BUCKETS];

    HeadWeights(ByteBuffer body) {
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            read(body, bucket);
        }
    }

    static int bucket(Position position) {
        return (Math.min(position.pieceCount(), 32) - 1) / 4;
    }

    private void read(ByteBuffer body, int bucket) {
        body.getInt(); // a hash of the layers' shape
        readInts(body, firstBiases, bucket * FIRST_UNITS, FIRST_UNITS);
        for (int i = 0; i < FIRST_UNITS * WIDTH; i++) {
            firstWeights[Aligned.SHORTS + bucket * FIRST_UNITS * WIDTH + i] = body.get();
        }
        readInts(body, secondBiases, bucket * SECOND_UNITS, SECOND_UNITS);
        for (int unit = 0; unit < SECOND_UNITS; unit++) {
            for (int input = 0; input < SECOND_UNITS; input++) {
                secondWeights[(bucket * SECOND_UNITS + input) * SECOND_UNITS + unit] = body.get();
            }
        }
        lastBiases[bucket] = body.getInt();
        for (int unit = 0; unit < SECOND_UNITS; unit++) {
            lastWeights[bucket * SECOND_UNITS + unit] = body.get();
        }
    }

    private static void readInts(ByteBuffer body, int[] into, int start, int count) {
        for (int i = 0; i < count; i++) {
            into[start + i] = body.getInt();
        }
    }
}
