package robusta.nnue;

import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;

/**
 * Evaluates with a {@link PieceNetwork}, on a stack of accumulators, two a ply. A push only notes the move: many positions are never
 * evaluated, so the sums are brought up to date when a value is asked for, each in one pass from its parent's.
 */
final class PieceEvaluator implements Evaluator {
    private static final int SLOTS = 2 * (MAX_PLIES + 1);

    private final PieceNetwork network;
    private final Kernel kernel;
    private final Shape shape;
    private final int width;
    private final short[] weights;
    private final short[] sums;
    private final RefreshCache cache;

    // By slot, which is twice the ply plus the viewing colour.
    private final int[] views = new int[SLOTS];
    private final boolean[] upToDate = new boolean[SLOTS];

    // By ply: the move that led there, with the piece that moved and the one it took.
    private final int[] changes = new int[MAX_PLIES + 1];

    private int ply;

    PieceEvaluator(PieceNetwork network, Kernel kernel) {
        this.network = network;
        this.kernel = kernel;
        this.shape = network.shape();
        this.width = shape.width();
        this.weights = network.weights();
        this.sums = Aligned.shorts((SLOTS + RefreshCache.entries(shape)) * width);
        this.cache = new RefreshCache(network, kernel, sums, offset(SLOTS));
    }

    @Override
    public void reset(Position root) {
        ply = 0;
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            views[colour] = shape.view(colour, root.kingSquare(colour));
            refresh(root, colour);
        }
    }

    @Override
    public void push(Position position, int move) {
        int piece = position.pieceAt(Move.from(move));
        int slot = 2 * ++ply;
        changes[ply] = move | (piece << 16) | (position.victim(move) << 24);
        upToDate[slot] = false;
        upToDate[slot + 1] = false;
        views[slot] = views[slot - 2];
        views[slot + 1] = views[slot - 1];
        if (Piece.type(piece) == Piece.KING) {
            int king = Move.isCastling(move) ? Move.castledKing(move) : Move.to(move);
            views[slot + Piece.colour(piece)] = shape.view(Piece.colour(piece), king);
        }
    }

    @Override
    public void pop() {
        ply--;
    }

    @Override
    public int evaluate(Position position) {
        catchUp(position, 2 * ply + Colour.WHITE);
        catchUp(position, 2 * ply + Colour.BLACK);
        int bucket = shape.outputBucket(position.pieceCount());
        int row = network.outputRow(bucket, position.sideToMove());
        int total = kernel.output(sums, offset(2 * ply), weights, row, 2 * width);
        return network.evaluation(total, bucket);
    }

    private void catchUp(Position position, int slot) {
        int known = slot;
        while (!upToDate[known]) {
            known -= 2;
            if (views[known] != views[slot]) {
                refresh(position, slot); // the king changed zone or wing, so every row differs
                return;
            }
        }
        while (known < slot) {
            known += 2;
            applyMove(known);
            upToDate[known] = true;
        }
    }

    private void refresh(Position position, int slot) {
        System.arraycopy(sums, cache.sumsFor(position, views[slot]), sums, offset(slot), width);
        upToDate[slot] = true;
    }

    private void applyMove(int slot) {
        int change = changes[slot >> 1];
        int move = change & 0xFFFF;
        int piece = (change >> 16) & 0xFF;
        int view = views[slot];
        if (Move.isCastling(move)) {
            applyCastling(slot, move, piece);
            return;
        }
        int landed = Move.isPromotion(move) ? Piece.of(Piece.colour(piece), Move.promotionType(move)) : piece;
        int added = row(view, landed, Move.to(move));
        int removed = row(view, piece, Move.from(move));
        if (Move.isCapture(move)) {
            int captured = row(view, change >> 24, Move.victimSquare(move));
            kernel.addSubSub(sums, offset(slot), offset(slot - 2), weights, added, removed, captured, width);
        } else {
            kernel.addSub(sums, offset(slot), offset(slot - 2), weights, added, removed, width);
        }
    }

    private void applyCastling(int slot, int move, int king) {
        int view = views[slot];
        int rook = Piece.of(Piece.colour(king), Piece.ROOK);
        int target = offset(slot);
        int kingTo = row(view, king, Move.castledKing(move));
        int rookTo = row(view, rook, Move.castledRook(move));
        kernel.addSub(sums, target, offset(slot - 2), weights, kingTo, row(view, king, Move.from(move)), width);
        kernel.addSub(sums, target, target, weights, rookTo, row(view, rook, Move.to(move)), width);
    }

    private int row(int view, int piece, int square) {
        return Aligned.SHORTS + Shape.row(view, piece, square) * width;
    }

    private int offset(int slot) {
        return Aligned.SHORTS + slot * width;
    }
}
