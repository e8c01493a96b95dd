package robusta.engine;

import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** How easily a person overlooks a move. A short, forward, quiet move of one's own counts 1, and the factors multiply. */
final class Attention {
    private static final double CAPTURE = 0.3;
    private static final double CHECK = 0.8;
    private static final double OF_THE_PIECE_THAT_MOVED = 0.5;
    private static final double OF_A_QUEEN = 0.25;
    private static final double PER_SQUARE_BEYOND_TWO = 0.25;
    private static final double BACKWARD = 1.6;
    private static final double OPPONENTS = 2;
    private static final double PER_PLY_AHEAD = 0.25;

    private Attention() {}

    /** The move just played, as far as it draws the eye. */
    record LastMove(long arrivals, boolean captured) {
        static LastMove of(int move) {
            return new LastMove(Bitboard.of(Move.to(move)), Move.isCapture(move));
        }

        /** Nothing draws the eye in a position that came without its moves. */
        static LastMove before(Position position) {
            if (position.pliesMade() == 0) {
                return new LastMove(0, false);
            }
            Position earlier = position.copy();
            earlier.unmake();
            int mover = earlier.sideToMove();
            return new LastMove(
                    position.ofColour(mover) & ~earlier.ofColour(mover), position.pieceCount() < earlier.pieceCount());
        }
    }

    /** 0 for a move that nobody misses. {@code ply} counts from the real board, so odd ones are the opponent's. */
    static double obscurity(Position position, int move, LastMove last, int ply) {
        boolean takesLastMover = Move.isCapture(move) && Bitboard.contains(last.arrivals(), Move.victimSquare(move));
        if (position.inCheck() || Move.isCastling(move) || (takesLastMover && last.captured())) {
            return 0;
        }
        double obscurity = Move.isNoisy(move) ? CAPTURE : position.givesDirectCheck(move) ? CHECK : 1;
        obscurity *= takesLastMover ? OF_THE_PIECE_THAT_MOVED : 1;
        obscurity *= Piece.type(position.victim(move)) == Piece.QUEEN ? OF_A_QUEEN : 1;
        obscurity *= 1 + PER_SQUARE_BEYOND_TWO * Math.max(0, Square.distance(Move.from(move), Move.to(move)) - 2);
        obscurity *= isBackward(position, move) ? BACKWARD : 1;
        return obscurity * (ply % 2 == 1 ? OPPONENTS : 1) * (1 + PER_PLY_AHEAD * ply);
    }

    private static boolean isBackward(Position position, int move) {
        int advance = Square.rank(Move.to(move)) - Square.rank(Move.from(move));
        return position.sideToMove() == Colour.WHITE ? advance < 0 : advance > 0;
    }
}
