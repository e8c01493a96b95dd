package robusta.nnue;

import java.util.Arrays;
import java.util.Objects;
import robusta.chess.Piece;
import robusta.chess.Square;

/**
 * A network's dimensions, and how a position picks its inputs. The engine and the trainer both ask here, so they cannot
 * disagree.
 *
 * <p>Each side views the board from its own back rank, mirrored so that its king stands on files a-d. The king's zone
 * selects a block of 768 rows, one per piece and square. The number of pieces selects the output bucket.
 */
public final class Shape {
    public static final int ROWS_PER_ZONE = Piece.COUNT * Square.COUNT;

    /** The squares of files a-d, each of which has a zone. */
    public static final int KING_SQUARES = 32;

    /** Widths are multiples of this, so that no kernel needs a tail loop. */
    public static final int WIDTH_STEP = 128;

    private static final int MAX_WIDTH = 8192;
    private static final int MAX_PIECES = 32;
    private static final int ZONE_SHIFT = 10;

    /** What a network sees, which also decides its later layers. */
    public enum Inputs {
        PIECES,
        THREATS
    }

    private final Inputs inputs;
    private final int width;
    private final int outputBuckets;
    private final byte[] kingZones;
    private final int zones;
    private final int[] views = new int[2 * Square.COUNT];
    private final byte[] bucketByPieces = new byte[Square.COUNT + 1];

    /** {@code kingZones} runs a1 to d1, a2 to d2 and so on. */
    public Shape(Inputs inputs, int width, byte[] kingZones, int outputBuckets) {
        if (width <= 0 || width > MAX_WIDTH || width % WIDTH_STEP != 0) {
            throw new IllegalArgumentException(
                    "the width must be a multiple of " + WIDTH_STEP + " up to " + MAX_WIDTH + ", not " + width);
        }
        if (outputBuckets < 1 || outputBuckets > MAX_PIECES) {
            throw new IllegalArgumentException(
                    "output buckets must number 1 to " + MAX_PIECES + ", not " + outputBuckets);
        }
        this.inputs = inputs;
        this.width = width;
        this.outputBuckets = outputBuckets;
        this.kingZones = kingZones.clone();
        this.zones = countZones(kingZones);
        for (int i = 0; i < views.length; i++) {
            views[i] = computeView(i / Square.COUNT, i % Square.COUNT);
        }
        for (int pieces = 2; pieces < bucketByPieces.length; pieces++) {
            bucketByPieces[pieces] = (byte) ((Math.min(pieces, MAX_PIECES) - 1) * outputBuckets / MAX_PIECES);
        }
    }

    private static int countZones(byte[] kingZones) {
        if (kingZones.length != KING_SQUARES) {
            throw new IllegalArgumentException("king zones are given for 32 squares, not " + kingZones.length);
        }
        int count = 0;
        for (byte zone : kingZones) {
            if (zone < 0 || zone >= KING_SQUARES) {
                throw new IllegalArgumentException("a king zone must be 0 to 31, not " + zone);
            }
            count = Math.max(count, zone + 1);
        }
        return count;
    }

    private int computeView(int colour, int kingSquare) {
        int flip = Square.relative(colour, Square.file(kingSquare) > 3 ? 7 : 0);
        int king = kingSquare ^ flip;
        return (kingZones[4 * Square.rank(king) + Square.file(king)] << ZONE_SHIFT) | (colour << 6) | flip;
    }

    /** How one side sees the board: its zone, and the bits to flip in each piece and square. */
    public int view(int colour, int kingSquare) {
        return views[(colour << 6) | kingSquare];
    }

    public static int zone(int view) {
        return view >> ZONE_SHIFT;
    }

    /** A number below {@code 4 * zones()} that tells views apart. */
    static int viewIndex(int view) {
        return (zone(view) << 2) | ((view >> 5) & 2) | (view & 1);
    }

    /** A piece's row within its view's zone. */
    public static int rowInZone(int view, int piece, int square) {
        return (((piece << 6) | square) ^ view) & ((1 << ZONE_SHIFT) - 1);
    }

    public static int row(int view, int piece, int square) {
        return zone(view) * ROWS_PER_ZONE + rowInZone(view, piece, square);
    }

    public int outputBucket(int pieces) {
        return bucketByPieces[pieces];
    }

    public Inputs inputs() {
        return inputs;
    }

    /** The hidden units of one view. */
    public int width() {
        return width;
    }

    public int zones() {
        return zones;
    }

    public int outputBuckets() {
        return outputBuckets;
    }

    public byte[] kingZones() {
        return kingZones.clone();
    }

    /** The pieces' rows come first, then any others. */
    public int pieceRows() {
        return zones * ROWS_PER_ZONE;
    }

    public int rows() {
        return pieceRows() + (inputs == Inputs.THREATS ? InputRows.COUNT : 0);
    }

    /** What a row's number would be if threats had no directions. */
    public int undirected(int row) {
        return row < pieceRows() ? row : pieceRows() + InputRows.undirected(row - pieceRows());
    }

    public int hiddenWeights() {
        return rows() * width;
    }

    /** The room that they take: a threat network has {@link ByteRows}. */
    public int hiddenShorts() {
        return inputs == Inputs.THREATS ? hiddenWeights() / 2 : hiddenWeights();
    }

    /** The weights of the layer that reads the accumulators, for all buckets. */
    public int outputWeights() {
        return outputBuckets * width * (inputs == Inputs.THREATS ? SmallLayers.FIRST_UNITS : 2);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Shape shape
                && inputs == shape.inputs
                && width == shape.width
                && outputBuckets == shape.outputBuckets
                && Arrays.equals(kingZones, shape.kingZones);
    }

    @Override
    public int hashCode() {
        return Objects.hash(inputs, width, outputBuckets, Arrays.hashCode(kingZones));
    }

    @Override
    public String toString() {
        return inputs == Inputs.THREATS
                ? "(768x" + zones + " + threats -> " + width + ")x2 -> (16 -> 32 -> 1)x" + outputBuckets
                : "(768x" + zones + " -> " + width + ")x2 -> " + outputBuckets;
    }
}
