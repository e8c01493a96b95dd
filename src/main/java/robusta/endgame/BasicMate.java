package robusta.endgame;

import java.util.Arrays;
import java.util.stream.IntStream;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/**
 * One of the four basic mates against a lone king, with its exact distances. A search alone keeps putting the mate off
 * in them. A "team" is where the winner's king and its one or two pieces stand.
 */
public final class BasicMate {
    static final int NO_WIN = 0;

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

    /** By team, then the lone king's square, with the team to move. Null until it is needed. */
    private volatile byte[] distances;

    private BasicMate(int firstType, int secondType) {
        this.firstType = firstType;
        this.secondType = secondType;
        this.firstSquares = firstType == Piece.BISHOP ? Bitboard.LIGHT_SQUARES : -1L;
        this.secondSquares = secondType == Piece.BISHOP ? ~Bitboard.LIGHT_SQUARES : -1L;
    }

    /** Takes a few tenths of a second, which a search would otherwise have to stop for. */
    public static void solveAll() {
        for (BasicMate ending : new BasicMate[] {BISHOP_AND_KNIGHT, TWO_BISHOPS, ROOK, QUEEN}) {
            ending.solve();
        }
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

    /** Those of the moves that mate soonest, or all of them if the mover has no basic mate. */
    public static int[] quickest(Position position, int[] moves) {
        BasicMate ending = of(position, position.sideToMove());
        if (ending == null) {
            return moves;
        }
        int[] lengths = Arrays.stream(moves)
                .map(move -> ending.movesLeftAfter(position, move))
                .toArray();
        int shortest = Arrays.stream(lengths).min().orElse(0);
        return IntStream.range(0, moves.length)
                .filter(i -> lengths[i] == shortest)
                .map(i -> moves[i])
                .toArray();
    }

    private int movesLeftAfter(Position position, int move) {
        int winner = position.sideToMove();
        position.make(move);
        boolean mates = MoveGenerator.isCheckmate(position);
        int moves = movesToMate(position, winner);
        position.unmake();
        return mates ? 0 : moves == NO_WIN ? Integer.MAX_VALUE : moves;
    }

    /** The winner's moves to mate, or {@link #NO_WIN}. The lone king is not yet mated. */
    int movesToMate(Position position, int winner) {
        long firsts = position.ofType(firstType);
        int flip = (firsts & firstSquares) != 0 ? 0 : MIRROR;
        int first = Bitboard.first(flip == 0 ? firsts & firstSquares : firsts);
        int king = position.kingSquare(winner);
        int second = secondType == ABSENT ? king : Bitboard.first(position.ofType(secondType) & ~(1L << first));
        int row = team(king ^ flip, first ^ flip, second ^ flip) * Square.COUNT;
        int loneKing = position.kingSquare(Colour.other(winner));
        long squares = position.sideToMove() == winner ? 1L << loneKing : Attacks.king(loneKing) & ~position.threats();
        byte[] table = distances != null ? distances : solve();
        int longest = NO_WIN;
        for (; squares != 0; squares = Bitboard.withoutFirst(squares)) {
            int moves = table[row + (Bitboard.first(squares) ^ flip)];
            if (moves == NO_WIN) {
                return NO_WIN;
            }
            longest = Math.max(longest, moves);
        }
        return longest;
    }

    private synchronized byte[] solve() {
        if (distances == null) {
            distances = new BasicMateSolver(this).solve();
        }
        return distances;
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
