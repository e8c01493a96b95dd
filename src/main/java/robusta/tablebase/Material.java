package robusta.tablebase;

import java.util.regex.Pattern;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;

/** A material balance is a long that counts each piece in four bits: White's in the low half, Black's in the high. */
final class Material {
    static final long NONE = 0;
    static final int MAX_PIECES = 7;

    private static final Pattern NAME = Pattern.compile("KQ*R*B*N*P*vKQ*R*B*N*P*");

    private Material() {}

    static long ofPiece(int piece) {
        return 1L << shift(piece);
    }

    /** The material of a position with at most {@link #MAX_PIECES} men. */
    static long of(Position position) {
        long material = NONE;
        for (long rest = position.occupied(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            material += ofPiece(position.pieceAt(Bitboard.first(rest)));
        }
        return material;
    }

    /** The material with a name like KRPvKR, or {@link #NONE} if no table has that name. */
    static long parse(String name) {
        int men = name.length() - 1;
        if (men < 3 || men > MAX_PIECES || !NAME.matcher(name).matches()) {
            return NONE;
        }
        long material = NONE;
        int colour = Colour.WHITE;
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) == 'v') {
                colour = Colour.BLACK;
            } else {
                material += ofPiece(Piece.of(colour, Piece.type(Piece.fromLetter(name.charAt(i)))));
            }
        }
        return material;
    }

    static long swapColours(long material) {
        return Long.rotateLeft(material, 32);
    }

    /** One number for both colourings, as one file serves both. */
    static long canonical(long material) {
        return Math.min(material, swapColours(material));
    }

    static boolean isSymmetric(long material) {
        return material == swapColours(material);
    }

    static int count(long material, int piece) {
        return (int) (material >>> shift(piece)) & 15;
    }

    static int men(long material) {
        int men = 0;
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            men += count(material, piece);
        }
        return men;
    }

    /** How many men are the only one of their type and colour. */
    static int uniqueMen(long material) {
        int unique = 0;
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            unique += count(material, piece) == 1 ? 1 : 0;
        }
        return unique;
    }

    /** How many of the two colours have pawns. */
    static int coloursWithPawns(long material) {
        return Integer.signum(count(material, Piece.of(Colour.WHITE, Piece.PAWN)))
                + Integer.signum(count(material, Piece.of(Colour.BLACK, Piece.PAWN)));
    }

    private static int shift(int piece) {
        return 32 * Piece.colour(piece) + 4 * Piece.type(piece);
    }
}
