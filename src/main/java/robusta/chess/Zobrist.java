package robusta.chess;

import java.util.Arrays;

/** The fixed random numbers whose XOR is a position's key. */
final class Zobrist {
    private static final long[] PIECES = numbers(0, 1024);
    private static final long[] CASTLING = numbers(1024, Square.COUNT);
    private static final long[] EN_PASSANT = numbers(2048, 8);

    static final long BLACK_TO_MOVE = numbers(4096, 1)[0];

    static {
        Arrays.fill(PIECES, Piece.NONE * Square.COUNT, PIECES.length, 0); // an empty square adds nothing
    }

    private Zobrist() {}

    static long piece(int piece, int square) {
        return PIECES[((piece << 6) | square) & 1023];
    }

    static long castling(long rooks) {
        long key = 0;
        for (long rest = rooks; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            key ^= CASTLING[Bitboard.first(rest) & 63];
        }
        return key;
    }

    static long enPassant(int square) {
        return square == Square.NONE ? 0 : EN_PASSANT[Square.file(square)];
    }

    /** SplitMix64, spelt out because node counts must not change with a JDK's choice of generator. */
    private static long[] numbers(int first, int count) {
        long[] numbers = new long[count];
        for (int i = 0; i < count; i++) {
            long bits = (first + i + 1) * 0x9E3779B97F4A7C15L;
            bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
            bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
            numbers[i] = bits ^ (bits >>> 31);
        }
        return numbers;
    }
}
