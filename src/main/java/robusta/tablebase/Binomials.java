package robusta.tablebase;

import robusta.chess.Square;

/** The number of ways to put equal men on a set of squares. */
final class Binomials {
    private static final long[][] WAYS = new long[Material.MAX_PIECES + 1][Square.COUNT + 1];

    static {
        for (int squares = 0; squares <= Square.COUNT; squares++) {
            WAYS[0][squares] = 1;
            for (int men = 1; men <= Math.min(squares, Material.MAX_PIECES); men++) {
                WAYS[men][squares] = WAYS[men][squares - 1] + WAYS[men - 1][squares - 1];
            }
        }
    }

    private Binomials() {}

    static long choose(int squares, int men) {
        return WAYS[men][squares];
    }
}
