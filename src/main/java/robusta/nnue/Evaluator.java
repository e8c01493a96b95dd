package robusta.nnue;

import robusta.chess.Position;

/** Evaluates the positions of one thread's search, following it move by move. Null moves need no notice. */
public interface Evaluator {
    /** How many moves may be pushed after a reset. */
    int MAX_PLIES = 256;

    /** Starts from a new root. */
    void reset(Position root);

    /** Call before the move is made. */
    void push(Position position, int move);

    /** Call when the move is taken back. */
    void pop();

    /** The value for the side to move. The position must be the one that the pushed moves lead to. */
    int evaluate(Position position);
}
