package robusta.tablebase;

import robusta.chess.Square;

/** Numbers the placements of the two kings or three unique men that head the square list of a table without pawns. */
final class PawnlessHead {
    /** Where the board's symmetries can bring the first man: b1 c1 d1 c2 d2 d3, then a1 b2 c3 d4 on the diagonal. */
    private static final int[] TRIANGLE = {1, 2, 3, 10, 11, 19, 0, 9, 18, 27};

    private static final int SQUARES_BELOW_DIAGONAL = 28;
    private static final int KING_PAIRS = 462;

    // Placements of three men are numbered by which man is the first off the a1-h8 diagonal.
    private static final int SECOND_OFF = 6 * 63 * 62;
    private static final int THIRD_OFF = SECOND_OFF + 4 * SQUARES_BELOW_DIAGONAL * 62;
    private static final int NONE_OFF = THIRD_OFF + 4 * 7 * SQUARES_BELOW_DIAGONAL;
    private static final int TRIPLES = NONE_OFF + 4 * 7 * 6;

    private static final int[] IN_TRIANGLE = new int[Square.COUNT];
    private static final int[] BELOW_DIAGONAL = new int[Square.COUNT];
    private static final int[][] KING_PAIR = new int[TRIANGLE.length][Square.COUNT];

    static {
        for (int i = 0; i < TRIANGLE.length; i++) {
            IN_TRIANGLE[TRIANGLE[i]] = i;
        }
        int below = 0;
        for (int square = 0; square < Square.COUNT; square++) {
            if (height(square) < 0) {
                BELOW_DIAGONAL[square] = below++;
            }
        }
        numberKingPairs(true, numberKingPairs(false, 0));
    }

    private PawnlessHead() {}

    private static int numberKingPairs(boolean bothOnDiagonal, int start) {
        int next = start;
        for (int first : TRIANGLE) {
            for (int second = 0; second < Square.COUNT; second++) {
                boolean occurs = Square.distance(first, second) > 1 && (height(first) != 0 || height(second) <= 0);
                if (occurs && bothOnDiagonal == (height(first) == 0 && height(second) == 0)) {
                    KING_PAIR[IN_TRIANGLE[first]][second] = next++;
                }
            }
        }
        return next;
    }

    static long range(int headMen) {
        return headMen == 2 ? KING_PAIRS : TRIPLES;
    }

    /** Turns the list of {@code men} squares to put the first in the triangle, and numbers its head. */
    static long digit(int[] squares, int men, int headMen) {
        int mirror = (Square.file(squares[0]) > 3 ? 7 : 0) | (Square.rank(squares[0]) > 3 ? 56 : 0);
        int firstHeight = 0;
        for (int i = 0; i < headMen && firstHeight == 0; i++) {
            firstHeight = height(squares[i] ^ mirror);
        }
        for (int i = 0; i < men; i++) {
            int square = squares[i] ^ mirror;
            squares[i] = firstHeight > 0 ? transpose(square) : square;
        }
        return headMen == 2
                ? KING_PAIR[IN_TRIANGLE[squares[0]]][squares[1]]
                : triple(squares[0], squares[1], squares[2]);
    }

    private static int triple(int first, int second, int third) {
        int belowSecond = first < second ? 1 : 0;
        int belowThird = (first < third ? 1 : 0) + (second < third ? 1 : 0);
        if (height(first) != 0) {
            return (IN_TRIANGLE[first] * 63 + second - belowSecond) * 62 + third - belowThird;
        }
        if (height(second) != 0) {
            int pair = Square.rank(first) * SQUARES_BELOW_DIAGONAL + BELOW_DIAGONAL[second];
            return SECOND_OFF + pair * 62 + third - belowThird;
        }
        int pair = Square.rank(first) * 7 + Square.rank(second) - belowSecond;
        return height(third) != 0
                ? THIRD_OFF + pair * SQUARES_BELOW_DIAGONAL + BELOW_DIAGONAL[third]
                : NONE_OFF + pair * 6 + Square.rank(third) - belowThird;
    }

    /** How far a square lies above the a1-h8 diagonal. */
    private static int height(int square) {
        return Square.rank(square) - Square.file(square);
    }

    private static int transpose(int square) {
        return (Square.file(square) << 3) | Square.rank(square);
    }
}
