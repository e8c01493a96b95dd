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
    /** The first layers hold what each side's rooks and bishops attack in each direction. The queens' follow. */
    static final int QUEEN_RAYS = 2 * Direction.COUNT;

    static final int RAYS = 2 * QUEEN_RAYS;

    /** From here on, a side has one layer for each type. */
    private static final int PAWNS = RAYS;

    private static final int KNIGHTS = PAWNS + 2;

    /** This much later, a pawn's or knight's layer holds what it attacks twice or more. */
    private static final int TWICE = 4;

    private static final int KINGS = PAWNS + 2 * TWICE;

    /** The last layer is every occupied square, for the pieces' own rows. */
    static final int PIECES = KINGS + 2;

    static final int LAYERS = PIECES + 1;

    /** A whole number of vectors. */
    static final int PADDED_LAYERS = 44;

    final long[] layers = new long[PADDED_LAYERS];

    /** The piece whose targets a layer holds. */
    static int attacker(int layer) {
        if (layer >= PAWNS) {
            int type = layer >= KINGS ? Piece.KING : (layer - PAWNS) % TWICE < 2 ? Piece.PAWN : Piece.KNIGHT;
            return Piece.of(layer % 2, type);
        }
        int type = layer >= QUEEN_RAYS ? Piece.QUEEN : Direction.slider(direction(layer));
        return Piece.of(layer / Direction.COUNT % 2, type);
    }

    /** Meaningful for a slider's layer alone. */
    static int direction(int layer) {
        return layer % Direction.COUNT;
    }

    public void take(Board board, BoardKernel kernel) {
        copyPieces(board);
        findThreats(kernel);
    }

    /** Takes a board from a list that gives each piece as its number times 64 plus its square. */
    public void take(short[] pieceSquares, int count, BoardKernel kernel) {
        clear();
        for (int i = 0; i < count; i++) {
            put(pieceSquares[i] >> 6, pieceSquares[i] & 63);
        }
        findThreats(kernel);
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

    private void findThreats(BoardKernel kernel) {
        long targets = occupied() & ~ofType(Piece.KING);
        layers[PIECES] = occupied();
        findSteps(Colour.WHITE, targets);
        findSteps(Colour.BLACK, targets);
        kernel.castRays(this, targets);
    }

    /** The threats of the pieces that do not slide. */
    private void findSteps(int colour, long targets) {
        long ahead = Bitboard.forward(colour, pieces(colour, Piece.PAWN));
        long west = ((ahead & ~Bitboard.FILE_A) >>> 1) & targets;
        long east = ((ahead & ~Bitboard.FILE_H) << 1) & targets;
        layers[PAWNS + colour] = west | east;
        layers[PAWNS + TWICE + colour] = west & east;
        long once = 0;
        long twice = 0;
        for (long rest = pieces(colour, Piece.KNIGHT); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            long attacked = Attacks.knight(Bitboard.first(rest));
            twice |= once & attacked;
            once |= attacked;
        }
        layers[KNIGHTS + colour] = once & targets;
        layers[KNIGHTS + TWICE + colour] = twice & targets;
        layers[KINGS + colour] = Attacks.king(kingSquare(colour)) & targets;
    }
}
