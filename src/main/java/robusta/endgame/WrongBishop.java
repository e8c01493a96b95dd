package robusta.endgame;

import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** A lone king in the corner holds against a rook's pawns, if no bishop can attack that corner. */
public final class WrongBishop {
    private WrongBishop() {}

    public static boolean isDrawn(Position position) {
        int attacker = Bitboard.hasSeveral(position.ofColour(Colour.WHITE)) ? Colour.WHITE : Colour.BLACK;
        long defenders = position.ofColour(Colour.other(attacker));
        if (Bitboard.hasSeveral(defenders)) {
            return false;
        }
        long pawns = position.ofType(Piece.PAWN);
        long file = (pawns & Bitboard.FILE_A) != 0 ? Bitboard.FILE_A : Bitboard.FILE_H;
        long corner = file & Bitboard.relativeRank(attacker, 7);
        long otherShade = (corner & Bitboard.LIGHT_SQUARES) != 0 ? ~Bitboard.LIGHT_SQUARES : Bitboard.LIGHT_SQUARES;
        long harmless = (pawns & file) | (position.ofType(Piece.BISHOP) & otherShade) | position.ofType(Piece.KING);
        return harmless == position.occupied()
                && Square.distance(Bitboard.first(defenders), Bitboard.first(corner)) <= 1;
    }
}
