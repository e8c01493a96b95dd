package robusta.chess;

import java.util.Arrays;

/** Where the pieces stand, as bitboards and square by square. {@link Position} adds the rest of a game's state. */
public class Board {
    private static final int BY_COLOUR = Piece.TYPES;

    // One array for types and colours: one pointer to follow and one length to check.
    private final long[] sets = new long[Piece.TYPES + 2];
    private final byte[] squares = new byte[Square.COUNT];

    protected Board() {
        clear();
    }

    /** The piece on a square, or {@link Piece#NONE}. */
    public final int pieceAt(int square) {
        return squares[square];
    }

    public final long ofType(int type) {
        return sets[type];
    }

    public final long ofColour(int colour) {
        return sets[BY_COLOUR + colour];
    }

    public final long pieces(int colour, int type) {
        return sets[BY_COLOUR + colour] & sets[type];
    }

    public final long occupied() {
        return sets[BY_COLOUR] | sets[BY_COLOUR + 1];
    }

    public final int pieceCount() {
        return Long.bitCount(occupied());
    }

    public final int kingSquare(int colour) {
        return Bitboard.first(pieces(colour, Piece.KING));
    }

    /** Bishops and queens of both colours. */
    public final long diagonalSliders() {
        return sets[Piece.BISHOP] | sets[Piece.QUEEN];
    }

    /** Rooks and queens of both colours. */
    public final long straightSliders() {
        return sets[Piece.ROOK] | sets[Piece.QUEEN];
    }

    /** Whether this colour has more than its king and pawns. */
    public final boolean hasOfficers(int colour) {
        return (ofColour(colour) & ~(sets[Piece.PAWN] | sets[Piece.KING])) != 0;
    }

    /** The pieces of both colours that attack a square, were only {@code occupied} in the way. */
    public final long attackers(int square, long occupied) {
        return (Attacks.pawn(Colour.WHITE, square) & pieces(Colour.BLACK, Piece.PAWN))
                | (Attacks.pawn(Colour.BLACK, square) & pieces(Colour.WHITE, Piece.PAWN))
                | (Attacks.knight(square) & sets[Piece.KNIGHT])
                | (Attacks.king(square) & sets[Piece.KING])
                | (Attacks.bishop(square, occupied) & diagonalSliders())
                | (Attacks.rook(square, occupied) & straightSliders());
    }

    /** Every square that a colour attacks, were only {@code occupied} in the way. */
    public final long attackedBy(int colour, long occupied) {
        long own = ofColour(colour);
        long attacked = Attacks.pawns(colour, own & sets[Piece.PAWN]) | Attacks.king(kingSquare(colour));
        for (long rest = own & sets[Piece.KNIGHT]; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            attacked |= Attacks.knight(Bitboard.first(rest));
        }
        for (long rest = own & diagonalSliders(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            attacked |= Attacks.bishop(Bitboard.first(rest), occupied);
        }
        for (long rest = own & straightSliders(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            attacked |= Attacks.rook(Bitboard.first(rest), occupied);
        }
        return attacked;
    }

    /** Whether no sequence of moves can mate: a lone minor piece, or only bishops on squares of one colour. */
    public final boolean hasDeadMaterial() {
        if ((sets[Piece.PAWN] | straightSliders()) != 0) {
            return false;
        }
        long bishops = sets[Piece.BISHOP];
        long lightBishops = bishops & Bitboard.LIGHT_SQUARES;
        return !Bitboard.hasSeveral(bishops | sets[Piece.KNIGHT])
                || (sets[Piece.KNIGHT] == 0 && (lightBishops == 0 || lightBishops == bishops));
    }

    protected final void put(int piece, int square) {
        flip(piece, Bitboard.of(square));
        squares[square] = (byte) piece;
    }

    final void remove(int piece, int square) {
        flip(piece, Bitboard.of(square));
        squares[square] = Piece.NONE;
    }

    private void flip(int piece, long changed) {
        sets[Piece.type(piece)] ^= changed;
        sets[BY_COLOUR + Piece.colour(piece)] ^= changed;
    }

    protected final void clear() {
        Arrays.fill(sets, 0);
        Arrays.fill(squares, (byte) Piece.NONE);
    }

    protected final void copyPieces(Board other) {
        System.arraycopy(other.sets, 0, sets, 0, sets.length);
        System.arraycopy(other.squares, 0, squares, 0, squares.length);
    }
}
