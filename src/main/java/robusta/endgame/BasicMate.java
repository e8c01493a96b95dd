package robusta.endgame;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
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

    /** By team, then the lone king's square, with the team to move. Null until it is solved. */
    private volatile ByteBuffer distances;

    private final AtomicBoolean isOrdered = new AtomicBoolean();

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

    /** Solves the ending on the board, if it is one, so that a search of it does not depend on timing. */
    public static void solveFor(Position position) {
        BasicMate ending = of(position, winnerOf(position));
        if (ending != null) {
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

    /** The winner's moves to mate, or {@link #NO_WIN}. The ending is solved, and the lone king not yet mated. */
    int movesToMate(Position position, int winner) {
        long firsts = position.ofType(firstType);
        int flip = (firsts & firstSquares) != 0 ? 0 : MIRROR;
        int first = Bitboard.first(flip == 0 ? firsts & firstSquares : firsts);
        int king = position.kingSquare(winner);
        int second = secondType == ABSENT ? king : Bitboard.first(position.ofType(secondType) & ~(1L << first));
        int row = team(king ^ flip, first ^ flip, second ^ flip) * Square.COUNT;
        int loneKing = position.kingSquare(Colour.other(winner));
        long squares = position.sideToMove() == winner ? 1L << loneKing : Attacks.king(loneKing) & ~position.threats();
        ByteBuffer table = distances;
        int longest = NO_WIN;
        for (; squares != 0; squares = Bitboard.withoutFirst(squares)) {
            int moves = table.get(row + (Bitboard.first(squares) ^ flip));
            if (moves == NO_WIN) {
                return NO_WIN;
            }
            longest = Math.max(longest, moves);
        }
        return longest;
    }

    /** Whether the distances are known. If not, they are worked out in the background for a later call. */
    boolean isReady() {
        if (distances == null && isOrdered.compareAndSet(false, true)) {
            // A lambda's first use would cost a short clock dearly.
            Thread solver = new Thread("robusta-basic-mate") {
                @Override
                public void run() {
                    solve();
                }
            };
            solver.setDaemon(true);
            try {
                solver.start();
            } catch (OutOfMemoryError refused) {
                isOrdered.set(false);
            }
        }
        return distances != null;
    }

    synchronized void solve() {
        isOrdered.set(true);
        try {
            distances = distances == null ? new BasicMateSolver(this).solve() : distances;
        } catch (OutOfMemoryError full) {
            // Play goes on by BareKing's formula.
        }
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
