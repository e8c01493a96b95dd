package robusta.training.teacher;

import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.nnue.Aligned;
import robusta.nnue.Evaluator;
import robusta.nnue.Kernel;
import robusta.nnue.Kernels;

/**
 * Evaluates with the teacher, for one thread. It keeps an accumulator per view and king square and applies only the
 * pieces that changed, so it needs no notice of moves.
 */
public final class TeacherEvaluator implements Evaluator {
    private static final int ENTRIES = 2 * Square.COUNT;
    private static final int WIDTH = Teacher.WIDTH;
    private static final int KING_PLANE = 10;

    private final Teacher teacher;
    private final TeacherHead heads;
    private final Kernel kernel = Kernels.best();
    private final short[] sums = Aligned.shorts(ENTRIES * WIDTH);
    private final int[] material = new int[ENTRIES * Teacher.HEADS];
    private final long[] pieceSets = new long[ENTRIES * Piece.COUNT];

    public TeacherEvaluator(Teacher teacher) {
        this.teacher = teacher;
        this.heads = new TeacherHead(teacher);
        for (int entry = 0; entry < ENTRIES; entry++) {
            System.arraycopy(teacher.biases, 0, sums, offset(entry), WIDTH);
        }
    }

    @Override
    public void reset(Position root) {}

    @Override
    public void push(Position position, int move) {}

    @Override
    public void pop() {}

    /** The teacher's value in our units. */
    @Override
    public int evaluate(Position position) {
        return value(position) * 5 / 8;
    }

    /** The value in the teacher's own units, of which Stockfish shows 361 as a pawn. */
    int value(Position position) {
        int mover = update(position, position.sideToMove());
        int opponent = update(position, Colour.other(position.sideToMove()));
        int head = (Math.min(position.pieceCount(), 32) - 1) / 4;
        int balance = (material[mover * Teacher.HEADS + head] - material[opponent * Teacher.HEADS + head]) / 2;
        return (heads.output(head, sums, offset(mover), offset(opponent)) + balance) / 16;
    }

    /** Brings the entry for this colour's view up to date, and returns it. */
    private int update(Position position, int colour) {
        int king = position.kingSquare(colour);
        int entry = colour * Square.COUNT + king;
        int flip = Square.relative(colour, Square.file(king) < 4 ? 7 : 0);
        int firstRow = Teacher.ROWS_PER_KING * (4 * (7 - Square.rank(king ^ flip)) + 7 - Square.file(king ^ flip));
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            long now = position.pieces(Piece.colour(piece), Piece.type(piece));
            long changed = now ^ pieceSets[entry * Piece.COUNT + piece];
            pieceSets[entry * Piece.COUNT + piece] = now;
            int plane = Math.min(piece ^ colour, KING_PLANE);
            for (; changed != 0; changed = Bitboard.withoutFirst(changed)) {
                int square = Bitboard.first(changed);
                apply(entry, firstRow + Square.COUNT * plane + (square ^ flip), Bitboard.contains(now, square));
            }
        }
        return entry;
    }

    private void apply(int entry, int row, boolean added) {
        if (added) {
            kernel.add(sums, offset(entry), offset(entry), teacher.rows, offset(row), WIDTH);
        } else {
            kernel.sub(sums, offset(entry), offset(entry), teacher.rows, offset(row), WIDTH);
        }
        int sign = added ? 1 : -1;
        for (int head = 0; head < Teacher.HEADS; head++) {
            material[entry * Teacher.HEADS + head] += sign * teacher.material[row * Teacher.HEADS + head];
        }
    }

    private static int offset(int index) {
        return Aligned.SHORTS + index * WIDTH;
    }
}
