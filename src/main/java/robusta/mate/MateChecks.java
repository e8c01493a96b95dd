package robusta.mate;

import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;

/** Tells, without making them, which moves of one position might give check. It never overlooks one that does. */
final class MateChecks {
    /** By piece type, the squares from which it would attack the enemy king. */
    private final long[] checkingSquares = new long[Piece.TYPES];

    private long discoverers;

    void prepare(Position position) {
        int us = position.sideToMove();
        int king = position.kingSquare(Colour.other(us));
        long occupied = position.occupied();
        checkingSquares[Piece.PAWN] = Attacks.pawn(Colour.other(us), king);
        checkingSquares[Piece.KNIGHT] = Attacks.knight(king);
        checkingSquares[Piece.BISHOP] = Attacks.bishop(king, occupied);
        checkingSquares[Piece.ROOK] = Attacks.rook(king, occupied);
        checkingSquares[Piece.QUEEN] = checkingSquares[Piece.BISHOP] | checkingSquares[Piece.ROOK];
        discoverers = position.enemyKingShields();
    }

    boolean mayCheck(Position position, int move) {
        int from = Move.from(move);
        return Bitboard.contains(checkingSquares[Piece.type(position.pieceAt(from))], Move.to(move))
                || Bitboard.contains(discoverers, from)
                || (Move.kind(move) != Move.QUIET && Move.kind(move) != Move.CAPTURE);
    }
}
