package robusta.nnue;

import static robusta.chess.Colour.BLACK;
import static robusta.chess.Colour.WHITE;

import robusta.chess.Colour;
import robusta.chess.Position;

/**
 * Evaluates with a {@link ThreatNetwork}. Many positions are never evaluated, so nothing is done until a value is asked
 * for; the sums then come, in one pass, from the nearest earlier ply that has them.
 */
final class ThreatEvaluator implements Evaluator {
    /** A board and both its accumulators. */
    private static final class State {
        final Snapshot board = new Snapshot();
        final int[] views = new int[2];
        final int offset;
        boolean upToDate;
        boolean hadChild;

        State(int offset) {
            this.offset = offset;
        }
    }

    private final Shape shape;
    private final int scale;
    private final int width;
    private final short[] weights;
    private final SmallLayers layers;
    private final Kernel kernel;
    private final BoardKernel boards;
    private final InputChanges changes;
    private final short[] sums;
    private final State[] plies = new State[MAX_PLIES + 1];

    /** By view: the last board that a king's change of zone or wing led to. Each starts empty. */
    private final State[] lastByView;

    private int ply;

    ThreatEvaluator(Shape shape, int scale, short[] weights, SmallLayers layers, Kernel kernel) {
        this.shape = shape;
        this.scale = scale;
        this.weights = weights;
        this.layers = layers;
        this.kernel = kernel;
        boards = kernel.boards();
        width = shape.width();
        changes = new InputChanges(shape);
        lastByView = new State[RefreshCache.entries(shape)];
        sums = Aligned.shorts((2 * plies.length + lastByView.length) * width);
        for (int i = 0; i < plies.length; i++) {
            plies[i] = new State(Aligned.SHORTS + 2 * i * width);
        }
        for (int i = 0; i < lastByView.length; i++) {
            lastByView[i] = new State(Aligned.SHORTS + (2 * plies.length + i) * width);
        }
    }

    @Override
    public void reset(Position root) {
        ply = 0;
        look(root, plies[0]);
        refresh(plies[0], WHITE);
        refresh(plies[0], BLACK);
    }

    @Override
    public void push(Position position, int move) {
        State parent = plies[ply];
        if (!parent.upToDate && parent.hadChild) {
            catchUp(position); // or each further child would repeat the parent's changes
        }
        parent.hadChild = true;
        State child = plies[++ply];
        child.upToDate = false;
        child.hadChild = false;
    }

    @Override
    public void pop() {
        ply--;
    }

    @Override
    public int evaluate(Position position) {
        State state = plies[ply];
        if (!state.upToDate) {
            catchUp(position);
        }
        int mover = position.sideToMove();
        int bucket = shape.outputBucket(position.pieceCount());
        int output =
                layers.output(sums, state.offset + mover * width, state.offset + Colour.other(mover) * width, bucket);
        return (int) ((long) output * scale / SmallLayers.OUTPUT_ONE);
    }

    private void catchUp(Position position) {
        int knownPly = ply - 1;
        while (!plies[knownPly].upToDate) {
            knownPly--;
        }
        State known = plies[knownPly];
        State state = plies[ply];
        look(position, state);
        changes.find(known.board, state.board, state.views[WHITE], state.views[BLACK], boards);
        for (int colour = WHITE; colour <= BLACK; colour++) {
            if (state.views[colour] == known.views[colour]) {
                int side = colour * width;
                kernel.update(sums, state.offset + side, known.offset + side, weights, changes, colour, width);
            }
        }
        for (int colour = WHITE; colour <= BLACK; colour++) {
            if (state.views[colour] != known.views[colour]) {
                refresh(state, colour);
            }
        }
    }

    private void look(Position position, State state) {
        state.board.take(position, boards);
        state.views[WHITE] = shape.view(WHITE, position.kingSquare(WHITE));
        state.views[BLACK] = shape.view(BLACK, position.kingSquare(BLACK));
        state.upToDate = true;
    }

    private void refresh(State state, int colour) {
        State last = lastByView[Shape.viewIndex(state.views[colour])];
        changes.find(last.board, state.board, state.views[WHITE], state.views[BLACK], boards);
        kernel.update(sums, last.offset, last.offset, weights, changes, colour, width);
        last.board.copy(state.board);
        System.arraycopy(sums, last.offset, sums, state.offset + colour * width, width);
    }
}
