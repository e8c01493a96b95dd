package robusta.nnue;

import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Board;
import robusta.chess.Colour;
import robusta.chess.Piece;

/**
 * A board with its threats, as layers of squares. The piece on each square of a layer is one input, so the inputs that
 * change between any two boards are found by comparing a few words, whatever moves lie between them.
 */
public final class Snapshot extends Board {
    /** Layers 0 to 11 hold what each piece attacks. From here on they hold what it attacks twice or more; kings never do. */
    static final int TWICE = Piece.COUNT;

    /** The last layer is every occupied square, for the pieces' own rows. */
    static final int PIECES = TWICE + Piece.COUNT - 2;

    static final int LAYERS = PIECES + 1;

    /** A whole number of vectors, of any size. */
    static final int PADDED_LAYERS = 24;

    final long[] layers = new long[PADDED_LAYERS];

    public void take(Board board) {
        copyPieces(board);
        findThreats();
    }

    /** Takes a board from a list that gives each piece as its number times 64 plus its square. */
    public void take(short[] pieceSquares, int count) {
        clear();
        for (int i = 0; i < count; i++) {
            put(pieceSquares[i] >> 6, pieceSquares[i] & 63);
        }
        findThreats();
    }

    void copy(Snapshot other) {
        copyPieces(other);
        System.arraycopy(other.layers, 0, layers, 0, LAYERS);
    }

    /** The squares on which the two boards differ. */
    long differences(Snapshot other) {
        long differences = ofColour(Colour.WHITE) ^ other.ofColour(Colour.WHITE);
        for (int type = Piece.PAWN; type <= Piece.KING; type++) {
            differences |= ofType(type) ^ other.ofType(type);
        }
        return differences;
    }

    private void findThreats() {
        long occupied = occupied();
        layers[PIECES] = occupied;
        findThreats(Colour.WHITE, occupied);
        findThreats(Colour.BLACK, occupied);
    }

    private void findThreats(int colour, long occupied) {
        long targets = occupied & ~ofType(Piece.KING);
        long ahead = Bitboard.forward(colour, pieces(colour, Piece.PAWN));
        long west = ((ahead & ~Bitboard.FILE_A) >>> 1) & targets;
        long east = ((ahead & ~Bitboard.FILE_H) << 1) & targets;
        layers[Piece.of(colour, Piece.PAWN)] = west | east;
        layers[TWICE + Piece.of(colour, Piece.PAWN)] = west & east;
        layers[Piece.of(colour, Piece.KING)] = Attacks.king(kingSquare(colour)) & targets;
        // One call for each type, so that the JIT sees a constant and drops the switch on it.
        findThreats(colour, Piece.KNIGHT, occupied, targets);
        findThreats(colour, Piece.BISHOP, occupied, targets);
        findThreats(colour, Piece.ROOK, occupied, targets);
        findThreats(colour, Piece.QUEEN, occupied, targets);
    }

    private void findThreats(int colour, int type, long occupied, long targets) {
        long once = 0;
        long twice = 0;
        for (long rest = pieces(colour, type); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            long attacked = Attacks.of(type, Bitboard.first(rest), occupied);
            twice |= once & attacked;
            once |= attacked;
        }
        layers[Piece.of(colour, type)] = once & targets;
        layers[TWICE + Piece.of(colour, type)] = twice & targets;
    }
}
