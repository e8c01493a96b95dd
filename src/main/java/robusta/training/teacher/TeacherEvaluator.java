package robusta.training.teacher;

import robusta.chess.Position;
import robusta.nnue.Evaluator;

/** Evaluates with a teacher. It updates its sums from the last position it saw, so it needs no notice of moves. */
abstract class TeacherEvaluator implements Evaluator {
    /** The value for the mover in the teacher's own units. {@link #evaluate} gives it in ours. */
    abstract int value(Position position);

    @Override
    public final void reset(Position root) {}

    @Override
    public final void push(Position position, int move) {}

    @Override
    public final void pop() {}
}
