package robusta.chess;

/** A piece is an int: its type shifted left once, with its colour in the lowest bit. */
public final class Piece {
    public static final int PAWN = 0;
    public static final int KNIGHT = 1;
    public static final int BISHOP = 2;
    public static final int ROOK = 3;
    public static final int QUEEN = 4;
    public static final int KING = 5;

    /** The number of types, and also the type of {@link #NONE}. */
    public static final int TYPES = 6;

    /** The number of coloured pieces. */
    public static final int COUNT = 12;

    /** What stands on an empty square. */
    public static final int NONE = 12;

    private static final String LETTERS = "PpNnBbRrQqKk";

    private Piece() {}

    public static int of(int colour, int type) {
        return (type << 1) | colour;
    }

    public static int type(int piece) {
        return piece >> 1;
    }

    public static int colour(int piece) {
        return piece & 1;
    }

    /** The FEN letter: upper case for White. */
    public static char letter(int piece) {
        return LETTERS.charAt(piece);
    }

    /** The piece with this FEN letter, or {@link #NONE}. */
    public static int fromLetter(char letter) {
        int piece = LETTERS.indexOf(letter);
        return piece < 0 ? NONE : piece;
    }
}
