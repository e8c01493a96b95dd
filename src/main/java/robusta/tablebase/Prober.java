package robusta.tablebase;

import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/**
 * One thread's access to the tables. A probe makes and unmakes moves on the caller's position, leaves it as it was, and
 * allocates nothing once the files it needs are mapped. Answers assume a fifty-move count of zero.
 */
public final class Prober {
    /** There is no answer: too many men, a castling right, or a missing or damaged table. Never read it as a draw. */
    public static final int FAILED = Integer.MIN_VALUE;

    /** How deep a DTZ probe may look: one ply to settle en passant, and one to reach the side that the file holds. */
    private static final int DTZ_LOOKAHEAD = 2;

    private final TableFolders wdlTables;
    private final TableFolders dtzTables;
    private final int maxPieces;
    private final int[] squares = new int[Material.MAX_PIECES];

    /** A stack of move lists: those of the DTZ lookahead, then one for each man that can be captured. */
    private final int[] moves = new int[(DTZ_LOOKAHEAD + 1 + Material.MAX_PIECES) * MoveGenerator.MAX_MOVES];

    Prober(TableFolders wdlTables, TableFolders dtzTables, int maxPieces) {
        this.wdlTables = wdlTables;
        this.dtzTables = dtzTables;
        this.maxPieces = maxPieces;
    }

    /** Whether the position has few enough men and no castling right. A table may still be missing. */
    public boolean covers(Position position) {
        return position.pieceCount() <= maxPieces && position.castlingRooks() == 0;
    }

    /** The {@link Wdl} result for the side to move, or {@link #FAILED}. */
    public int wdl(Position position) {
        return covers(position) ? wdl(position, Wdl.LOSS, Wdl.WIN, 0) : FAILED;
    }

    /**
     * Plies to the next capture, pawn move or mate, or {@link #FAILED}. It has the sign of the WDL, is over 100 where
     * the fifty-move rule changes the result, and is -1 when mated. Some tables round it down by one ply.
     */
    public int dtz(Position position) {
        return covers(position) ? dtz(position, DTZ_LOOKAHEAD, 0) : FAILED;
    }

    /** The DTZ of a position in which this move must be played, or {@link #FAILED}. */
    int distance(Position position, int move) {
        return distance(position, move, DTZ_LOOKAHEAD, 0);
    }

    static boolean isZeroing(Position position, int move) {
        return Move.isCapture(move) || Piece.type(position.pieceAt(Move.from(move))) == Piece.PAWN;
    }

    /** Files know nothing of en passant, and may store too low a value where a capture is best: so search captures. */
    private int wdl(Position position, int alpha, int beta, int start) {
        int end = MoveGenerator.noisy(position, moves, start);
        int best = Wdl.LOSS;
        int captures = 0;
        for (int i = start; i < end; i++) {
            if (Move.isCapture(moves[i])) {
                captures++;
                int worth = worth(position, moves[i], Math.max(alpha, best), beta, end);
                if (worth == FAILED || worth >= beta) {
                    return worth;
                }
                best = Math.max(best, worth);
            }
        }
        if (captures > 0 && captures == MoveGenerator.count(position)) {
            return best;
        }
        int stored = position.pieceCount() == 2 ? Wdl.DRAW : read(wdlTables, position, Wdl.DRAW);
        return stored == FAILED ? FAILED : Math.max(best, stored);
    }

    private int worth(Position position, int move, int alpha, int beta, int start) {
        position.make(move);
        int reply = wdl(position, -beta, -alpha, start);
        position.unmake();
        return reply == FAILED ? FAILED : -reply;
    }

    private int dtz(Position position, int lookahead, int start) {
        int wdl = wdl(position, Wdl.LOSS, Wdl.WIN, start);
        if (wdl == FAILED || wdl == Wdl.DRAW) {
            return wdl;
        }
        // The file's value is arbitrary where a zeroing move wins, or where there is no other kind of move.
        int end = MoveGenerator.all(position, moves, start);
        boolean mustZero = true;
        for (int i = start; i < end; i++) {
            if (!isZeroing(position, moves[i])) {
                mustZero = false;
            } else if (wdl > Wdl.DRAW) {
                int worth = worth(position, moves[i], Wdl.LOSS, Wdl.WIN, end);
                if (worth == FAILED || worth == wdl) {
                    return worth == FAILED ? FAILED : Wdl.zeroingDistance(wdl);
                }
            }
        }
        if (mustZero) {
            return Wdl.zeroingDistance(wdl);
        }
        // If only en passant saves the game, the file holds the distance of a plain loss.
        boolean unstored = wdl == Wdl.BLESSED_LOSS && position.enPassantSquare() != Square.NONE;
        int stored = unstored ? Table.OTHER_SIDE : read(dtzTables, position, wdl);
        if (stored != Table.OTHER_SIDE) {
            return stored;
        }
        return lookahead == 0 ? FAILED : bestDistance(position, wdl, lookahead - 1, start, end);
    }

    /** The fastest win or the slowest loss among the listed moves. */
    private int bestDistance(Position position, int wdl, int lookahead, int start, int end) {
        int best = FAILED;
        for (int i = start; i < end; i++) {
            int distance = distance(position, moves[i], lookahead, end);
            if (distance == FAILED) {
                return FAILED;
            }
            if (Integer.signum(distance) == Integer.signum(wdl) && (best == FAILED || distance < best)) {
                best = distance;
            }
        }
        return best;
    }

    private int distance(Position position, int move, int lookahead, int start) {
        if (isZeroing(position, move)) {
            int worth = worth(position, move, Wdl.LOSS, Wdl.WIN, start);
            return worth == FAILED ? FAILED : Wdl.zeroingDistance(worth);
        }
        position.make(move);
        boolean mates = MoveGenerator.isCheckmate(position);
        int reply = mates ? 0 : dtz(position, lookahead, start);
        position.unmake();
        if (mates) {
            return 1;
        }
        return reply == FAILED ? FAILED : -reply - Integer.signum(reply);
    }

    private int read(TableFolders tables, Position position, int wdl) {
        TableFile file = tables.find(Material.of(position));
        return file == null ? FAILED : file.read(position, wdl, squares);
    }
}
