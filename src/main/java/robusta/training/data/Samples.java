package robusta.training.data;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Random;
import robusta.chess.Bitboard;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/**
 * A list of labelled positions, four longs each: the occupied squares; their pieces in square order, four bits each;
 * and the score in 16 bits, the mover in 1, the result in 2, 5 spare, and the fifty-move count in 8.
 */
public final class Samples {
    static final int LONGS = 4;
    static final int BYTES = LONGS * Long.BYTES;
    public static final int MAX_PIECES = 32;

    /** Results are White's half-points, 0 to 2, or this. */
    public static final int UNKNOWN_RESULT = 3;

    private static final int DETAILS = 3;
    private static final int RESULT_SHIFT = 17;

    private final long[] words;
    private int size;

    public Samples(int capacity) {
        words = new long[capacity * LONGS];
    }

    public int size() {
        return size;
    }

    boolean isFull() {
        return size * LONGS == words.length;
    }

    void clear() {
        size = 0;
    }

    /** Adds a position with its score for the mover, unless the list is full or the board holds over 32 pieces. */
    public void add(Position position, int score) {
        if (isFull() || position.pieceCount() > MAX_PIECES) {
            return;
        }
        int at = size++ * LONGS;
        words[at] = position.occupied();
        words[at + 1] = 0;
        words[at + 2] = 0;
        int index = 0;
        for (long rest = position.occupied(); rest != 0; rest = Bitboard.withoutFirst(rest), index++) {
            words[at + 1 + (index >> 4)] |= (long) position.pieceAt(Bitboard.first(rest)) << (4 * (index & 15));
        }
        words[at + DETAILS] = (score & 0xFFFFL)
                | ((long) position.sideToMove() << 16)
                | (UNKNOWN_RESULT << RESULT_SHIFT)
                | ((long) Math.min(position.halfmoveClock(), 255) << 24);
    }

    /** Appends {@code count} stored samples, from the one at {@code first}. */
    void addAll(LongBuffer stored, int first, int count) {
        stored.get(first * LONGS, words, size * LONGS, count * LONGS);
        size += count;
    }

    /** Gives every sample from {@code first} on its game's result. */
    public void setResults(int first, int result) {
        for (int sample = first; sample < size; sample++) {
            words[sample * LONGS + DETAILS] ^= (long) (result(sample) ^ result) << RESULT_SHIFT;
        }
    }

    /** Shuffles the samples from {@code first} on. */
    public void shuffle(int first, Random random) {
        for (int last = size - 1; last > first; last--) {
            int other = first + random.nextInt(last - first + 1);
            for (int i = 0; i < LONGS; i++) {
                long word = words[last * LONGS + i];
                words[last * LONGS + i] = words[other * LONGS + i];
                words[other * LONGS + i] = word;
            }
        }
    }

    LongBuffer words() {
        return LongBuffer.wrap(words, 0, size * LONGS);
    }

    public long occupied(int sample) {
        return words[sample * LONGS];
    }

    /** Writes each piece as its number times 64 plus its square, and returns how many there are. */
    public int unpack(int sample, short[] into, int start) {
        long low = words[sample * LONGS + 1];
        long high = words[sample * LONGS + 2];
        int end = start;
        for (long rest = occupied(sample); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            into[end++] = (short) ((((int) low & 15) << 6) | Bitboard.first(rest));
            low = (low >>> 4) | (high << 60);
            high >>>= 4;
        }
        return end - start;
    }

    /** The place in square order of a piece that the sample holds once, such as a king. */
    public int indexOf(int sample, int piece) {
        int index = firstMatch(words[sample * LONGS + 1], piece);
        return index < 16 ? index : 16 + firstMatch(words[sample * LONGS + 2], piece);
    }

    /** Subtracting one from every digit at once borrows first at the lowest digit that is zero. */
    private static int firstMatch(long digits, int digit) {
        long ones = 0x1111111111111111L;
        long differences = digits ^ (ones * digit);
        return Long.numberOfTrailingZeros((differences - ones) & ~differences & (ones << 3)) / 4;
    }

    /** The sample as a position, without castling or en passant, which the network does not see. */
    public Position position(int sample) {
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        short[] pieceSquares = new short[MAX_PIECES];
        for (int i = unpack(sample, pieceSquares, 0) - 1; i >= 0; i--) {
            pieces[pieceSquares[i] & 63] = pieceSquares[i] >> 6;
        }
        Position position = new Position();
        position.setUp(pieces, mover(sample), 0, Square.NONE, 0, 1);
        return position;
    }

    public int score(int sample) {
        return (short) words[sample * LONGS + DETAILS];
    }

    public int mover(int sample) {
        return (int) (words[sample * LONGS + DETAILS] >>> 16) & 1;
    }

    public int result(int sample) {
        return (int) (words[sample * LONGS + DETAILS] >>> RESULT_SHIFT) & 3;
    }
}
