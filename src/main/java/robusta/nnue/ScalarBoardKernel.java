package robusta.nnue;

import robusta.chess.Colour;
import robusta.chess.Piece;

/** The layers one at a time: the reference, and the fallback where vectors are narrow. */
final class ScalarBoardKernel implements BoardKernel {
    private static final int[] STEPS = new int[Direction.COUNT];
    private static final int[] SLIDERS = new int[Direction.COUNT];
    private static final long[] LANDINGS = new long[Direction.COUNT];

    static {
        for (int direction = 0; direction < Direction.COUNT; direction++) {
            STEPS[direction] = Direction.step(direction);
            SLIDERS[direction] = Direction.slider(direction);
            LANDINGS[direction] = Direction.landings(direction);
        }
    }

    @Override
    public void castRays(Snapshot board, long targets) {
        for (int direction = 0; direction < Direction.COUNT; direction++) {
            long open = ~board.occupied() & LANDINGS[direction];
            long inReach = targets & LANDINGS[direction];
            for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
                int layer = colour * Direction.COUNT + direction;
                board.layers[layer] = rays(board.pieces(colour, SLIDERS[direction]), open, STEPS[direction]) & inReach;
                board.layers[Snapshot.QUEEN_RAYS + layer] =
                        rays(board.pieces(colour, Piece.QUEEN), open, STEPS[direction]) & inReach;
            }
        }
    }

    /** Slides up to one, two and then four steps through open squares, and then one more on to whatever is there. */
    private static long rays(long sliders, long open, int step) {
        long openTwo = open & Long.rotateLeft(open, step);
        long openFour = openTwo & Long.rotateLeft(openTwo, 2 * step);
        long passed = sliders | (open & Long.rotateLeft(sliders, step));
        passed |= openTwo & Long.rotateLeft(passed, 2 * step);
        passed |= openFour & Long.rotateLeft(passed, 4 * step);
        return Long.rotateLeft(passed, step);
    }

    @Override
    public long changedLayers(long[] before, long[] after, long replaced) {
        long layers = 0;
        for (int layer = Snapshot.LAYERS - 1; layer >= 0; layer--) {
            long changed = (before[layer] ^ after[layer]) | (before[layer] & replaced);
            layers = 2 * layers + ((changed | -changed) >>> (Long.SIZE - 1));
        }
        return layers;
    }
}
