package robusta.endgame;

import java.nio.ByteBuffer;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** One of the four basic mates against a lone king. */
public final class BasicMate extends MateTable {
    /** The type of the second piece where there is none. It stands on the king's square. */
    static final int ABSENT = -1;

    private static final int MIRROR = 7;
    private static final BasicMate QUEEN = new BasicMate(Piece.QUEEN, ABSENT);
    private static final BasicMate ROOK = new BasicMate(Piece.ROOK, ABSENT);
    private static final BasicMate TWO_BISHOPS = new BasicMate(Piece.BISHOP, Piece.BISHOP);
    static final BasicMate BISHOP_AND_KNIGHT = new BasicMate(Piece.BISHOP, Piece.KNIGHT);

    final int firstType;
    final int secondType;

    // The board is mirrored so that a first bishop is on a light square.
    final long firstSquares;
    final long secondSquares;

    BasicMate(int firstType, int secondType) {
        this.firstType = firstType;
        this.secondType = secondType;
        this.firstSquares = firstType == Piece.BISHOP ? Bitboard.LIGHT_SQUARES : -1L;
        this.secondSquares = secondType == Piece.BISHOP ? ~Bitboard.LIGHT_SQUARES : -1L;
    }

    /** Takes a few tenths of a second. A search does not wait for that, but plays less exactly meanwhile. */
    public static void solveAll() {
        for (BasicMate ending : new BasicMate[] {BISHOP_AND_KNIGHT, TWO_BISHOPS, ROOK, QUEEN}) {
            ending.solve();
        }
    }

    /** The side that can win, if the other has a lone king. */
    static int winnerOf(Position position) {
        return Bitboard.hasSeveral(position.ofColour(Colour.WHITE)) ? Colour.WHITE : Colour.BLACK;
    }

    /** Whether the pieces on the board include those of a basic mate. */
    static boolean canForceMate(Position position) {
        long bishops = position.ofType(Piece.BISHOP);
        return position.straightSliders() != 0
                || (bishops != 0 && position.ofType(Piece.KNIGHT) != 0)
                || ((bishops & Bitboard.LIGHT_SQUARES) != 0 && (bishops & ~Bitboard.LIGHT_SQUARES) != 0);
    }

    /** The ending that {@code winner} has on the board, or null. */
    static BasicMate of(Position position, int winner) {
        if (Bitboard.hasSeveral(position.ofColour(Colour.other(winner))) || !canForceMate(position)) {
            return null;
        }
        if (position.pieceCount() == 3) {
            return position.ofType(Piece.QUEEN) != 0 ? QUEEN : ROOK;
        }
        if (position.pieceCount() > 4 || position.straightSliders() != 0) {
            return null;
        }
        return position.ofType(Piece.KNIGHT) != 0 ? BISHOP_AND_KNIGHT : TWO_BISHOPS;
    }

    @Override
    int winner(Position position) {
        return winnerOf(position);
    }

    @Override
    int movesToMate(Position position, int winner) {
        long firsts = position.ofType(firstType);
        int flip = (firsts & firstSquares) != 0 ? 0 : MIRROR;
        int first = Bitboard.first(flip == 0 ? firsts & firstSquares : firsts);
        int king = position.kingSquare(winner);
        int second = secondType == ABSENT ? king : Bitboard.first(position.ofType(secondType) & ~(1L << first));
        int row = team(king ^ flip, first ^ flip, second ^ flip) * Square.COUNT;
        int loneKing = position.kingSquare(Colour.other(winner));
        long squares = position.sideToMove() == winner ? 1L << loneKing : Attacks.king(loneKing) & ~position.threats();
        int longest = NO_WIN;
        for (; squares != 0; squares = Bitboard.withoutFirst(squares)) {
            int moves = distance(row + (Bitboard.first(squares) ^ flip));
            if (moves == NO_WIN) {
                return NO_WIN;
            }
            longest = Math.max(longest, moves);
        }
        return longest;
    }

    @Override
    ByteBuffer findDistances() {
        return new BasicMateSolver(this).solve();
    }

    int teamCount() {
        return Long.bitCount(firstSquares) * Square.COUNT * (secondType == ABSENT ? 1 : Long.bitCount(secondSquares));
    }

    int team(int king, int first, int second) {
        int pair = place(firstType, first) * Square.COUNT + king;
        return secondType == ABSENT ? pair : pair * Long.bitCount(secondSquares) + place(secondType, second);
    }

    /** A bishop reaches only every other square. */
    private static int place(int type, int square) {
        return type == Piece.BISHOP ? square / 2 : square;
    }
}
