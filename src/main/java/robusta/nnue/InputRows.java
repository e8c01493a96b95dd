package robusta.nnue;

import robusta.chess.Piece;
import robusta.chess.Square;

/**
 * Numbers the rows that a threat network has after its pieces'. Pieces and squares are as a view sees them, so the
 * viewer's are White's.
 *
 * <p>A threat is a piece that attacks or defends another, which is not a king. Its row leaves out the attacker's square,
 * so that the table fits the cache. A pawn pair is two pawns of any colours on the same or neighbouring files.
 */
public final class InputRows {
    private static final int ROWS_PER_ATTACKER = (Piece.COUNT - 2) * Square.COUNT;

    public static final int THREATS = Piece.COUNT * ROWS_PER_ATTACKER;
    public static final int PAIRS = 1488;
    public static final int COUNT = THREATS + PAIRS;

    /** Pawns go by their colour times 64 plus their square. */
    public static final int PAWN_CODES = 2 * Square.COUNT;

    private static final char[] PAIR_ROWS = new char[PAWN_CODES * PAWN_CODES];

    static {
        int row = THREATS;
        for (int first = 0; first < PAWN_CODES; first++) {
            for (int second = first + 1; second < PAWN_CODES; second++) {
                if (formPair(first % Square.COUNT, second % Square.COUNT)) {
                    PAIR_ROWS[first * PAWN_CODES + second] = (char) row;
                    PAIR_ROWS[second * PAWN_CODES + first] = (char) row++;
                }
            }
        }
    }

    private InputRows() {}

    /** Whether pawns on these squares have a row. */
    public static boolean formPair(int first, int second) {
        return first != second
                && Math.abs(Square.file(first) - Square.file(second)) <= 1
                && Math.min(Square.rank(first), Square.rank(second)) >= 1
                && Math.max(Square.rank(first), Square.rank(second)) <= 6;
    }

    public static int threat(int attacker, int target, int square) {
        return attacker * ROWS_PER_ATTACKER + target * Square.COUNT + square;
    }

    public static int pair(int firstCode, int secondCode) {
        return PAIR_ROWS[(firstCode * PAWN_CODES + secondCode) & (PAWN_CODES * PAWN_CODES - 1)];
    }
}
