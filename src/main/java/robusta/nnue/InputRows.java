package robusta.nnue;

import robusta.chess.Piece;
import robusta.chess.Square;

/**
 * Numbers the rows that a threat network has after its pieces'. Pieces and squares are as a view sees them, so the
 * viewer's are White's.
 *
 * <p>A threat is a piece that attacks or defends another, which is not a king. Its row leaves out the attacker's square,
 * so that the table fits the cache, but not a slider's direction, which tells what squares the target hides from it. A
 * pawn pair is two pawns of any colours on the same or neighbouring files.
 */
public final class InputRows {
    public static final int ROWS_PER_ATTACK = (Piece.COUNT - 2) * Square.COUNT;

    /** An attack is a piece and, if it slides, a direction. */
    private static final int ATTACKS = 2 * (1 + 1 + 4 + 4 + 8 + 1);

    public static final int THREATS = ATTACKS * ROWS_PER_ATTACK;
    public static final int UNDIRECTED_THREATS = Piece.COUNT * ROWS_PER_ATTACK;
    public static final int PAIRS = 1488;
    public static final int COUNT = THREATS + PAIRS;

    /** Pawns go by their colour times 64 plus their square. */
    public static final int PAWN_CODES = 2 * Square.COUNT;

    private static final char[] PAIR_ROWS = new char[PAWN_CODES * PAWN_CODES];

    private static final int[] ATTACKERS = new int[ATTACKS];
    private static final int[] FIRST_THREATS = new int[Piece.COUNT * Direction.COUNT];

    static {
        numberAttacks();
        numberPairs();
    }

    private InputRows() {}

    private static void numberAttacks() {
        int attack = -1;
        for (int attacker = 0; attacker < Piece.COUNT; attacker++) {
            int type = Piece.type(attacker);
            boolean slides = type >= Piece.BISHOP && type <= Piece.QUEEN;
            for (int direction = 0; direction < Direction.COUNT; direction++) {
                if (slides ? type == Piece.QUEEN || type == Direction.slider(direction) : direction == 0) {
                    ATTACKERS[++attack] = attacker;
                }
                FIRST_THREATS[attacker * Direction.COUNT + direction] = attack * ROWS_PER_ATTACK;
            }
        }
    }

    private static void numberPairs() {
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

    /** Whether pawns on these squares have a row. */
    public static boolean formPair(int first, int second) {
        return first != second
                && Math.abs(Square.file(first) - Square.file(second)) <= 1
                && Math.min(Square.rank(first), Square.rank(second)) >= 1
                && Math.max(Square.rank(first), Square.rank(second)) <= 6;
    }

    /** An attack's rows go by target, then square. The direction is ignored for a piece that does not slide. */
    static int firstThreat(int attacker, int direction) {
        return FIRST_THREATS[attacker * Direction.COUNT + direction];
    }

    /** What a row's number would be if threats had no directions. */
    public static int undirected(int row) {
        return row < THREATS
                ? ATTACKERS[row / ROWS_PER_ATTACK] * ROWS_PER_ATTACK + row % ROWS_PER_ATTACK
                : row - THREATS + UNDIRECTED_THREATS;
    }

    public static int pair(int firstCode, int secondCode) {
        return PAIR_ROWS[(firstCode * PAWN_CODES + secondCode) & (PAWN_CODES * PAWN_CODES - 1)];
    }
}
