package robusta.engine;

import robusta.chess.Bitboard;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.chess.Square;

/** What every beginner is taught: take the centre, develop, castle, and take what is free. */
final class Habits {
    private static final int LAST_OPENING_MOVE = 15;

    // In hundredths of the level's misjudgement, so that they stand out from it at every level.
    private static final int CASTLING = 110;
    private static final int GIVING_UP_CASTLING = -60;
    private static final int DEVELOPING = 50;
    private static final int CENTRE_PAWN = 35;
    private static final int WING_PAWN = -25;
    private static final int WINNING_MATERIAL = 50;

    private Habits() {}

    /** What a move gains, or loses, in an amateur's eyes over its true worth. */
    static int appeal(Position position, int move, int misjudgement) {
        if (Move.isNoisy(move) && See.atLeast(position, move, See.value(Piece.PAWN))) {
            // A bird in the hand: a capture that could wait a move is still made now.
            return misjudgement * WINNING_MATERIAL / 100 + See.gain(position, move) / 4;
        }
        return misjudgement * teaching(position, move) / 100;
    }

    private static int teaching(Position position, int move) {
        if (Move.isCastling(move)) {
            return CASTLING;
        }
        int from = Move.from(move);
        int type = Piece.type(position.pieceAt(from));
        long castlingRooks = position.castlingRooks() & position.ofColour(position.sideToMove());
        if (type == Piece.KING ? castlingRooks != 0 : Bitboard.contains(castlingRooks, from)) {
            return GIVING_UP_CASTLING;
        }
        if (position.moveNumber() > LAST_OPENING_MOVE || Move.isCapture(move)) {
            return 0;
        }
        int rank = Square.rank(Square.relative(position.sideToMove(), from));
        int filesFromEdge = Math.min(Square.file(Move.to(move)), 7 - Square.file(Move.to(move)));
        return switch (type) {
            case Piece.PAWN -> filesFromEdge < 3 ? WING_PAWN : rank == 1 ? CENTRE_PAWN : 0;
            case Piece.KNIGHT, Piece.BISHOP -> rank == 0 && filesFromEdge > 0 ? DEVELOPING : 0;
            default -> 0;
        };
    }
}
