package robusta.endgame;

import java.nio.ByteBuffer;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** Queen against rook, where the mate can take 35 moves. A rook that has been taken stands on the winner's king. */
final class QueenAgainstRook extends MateTable {
    static final int TEAMS = Square.COUNT * Square.COUNT * Square.COUNT;
    static final QueenAgainstRook TABLE = new QueenAgainstRook();

    private QueenAgainstRook() {}

    static boolean isOnBoard(Position position) {
        long queen = position.ofType(Piece.QUEEN);
        long rook = position.ofType(Piece.ROOK);
        return position.pieceCount() == 4
                && queen != 0
                && rook != 0
                && Long.bitCount((queen | rook) & position.ofColour(Colour.WHITE)) == 1;
    }

    static int team(int king, int queen, int rook) {
        return (king * Square.COUNT + queen) * Square.COUNT + rook;
    }

    @Override
    int winner(Position position) {
        return position.pieces(Colour.WHITE, Piece.QUEEN) != 0 ? Colour.WHITE : Colour.BLACK;
    }

    @Override
    int movesToMate(Position position, int winner) {
        long queens = position.ofType(Piece.QUEEN);
        if (queens == 0) {
            return NO_WIN;
        }
        long rooks = position.ofType(Piece.ROOK);
        int king = position.kingSquare(winner);
        int queen = Bitboard.first(queens);
        int rook = rooks == 0 ? king : Bitboard.first(rooks);
        int defender = position.kingSquare(Colour.other(winner));
        if (position.sideToMove() == winner) {
            return distance(king, queen, rook, defender);
        }
        int longest = NO_WIN;
        long steps = Attacks.king(defender) & ~position.threats() & ~rooks;
        for (; steps != 0; steps = Bitboard.withoutFirst(steps)) {
            int moves = distance(king, queen, rook, Bitboard.first(steps));
            if (moves == NO_WIN) {
                return NO_WIN;
            }
            longest = Math.max(longest, moves);
        }
        long others = position.occupied() ^ rooks;
        long slides = rooks == 0 ? 0 : Attacks.rook(rook, others) & ~position.ofType(Piece.KING);
        for (; slides != 0; slides = Bitboard.withoutFirst(slides)) {
            int to = Bitboard.first(slides);
            if (to == queen || !Bitboard.contains(Attacks.queen(queen, others | Bitboard.of(to)), defender)) {
                int moves = distance(king, queen, to, defender);
                if (moves == NO_WIN) {
                    return NO_WIN;
                }
                longest = Math.max(longest, moves);
            }
        }
        return longest;
    }

    private int distance(int king, int queen, int rook, int defender) {
        return distance(team(king, queen, rook) * Square.COUNT + defender);
    }

    @Override
    ByteBuffer findDistances() {
        return new QueenAgainstRookSolver().solve();
    }
}
