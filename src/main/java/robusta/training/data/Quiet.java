package robusta.training.data;

import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;

/** Tells the positions that a static evaluation can be expected to judge. For one thread. */
public final class Quiet {
    private final int[] captures = new int[MoveGenerator.MAX_MOVES];

    /** Whether the mover is not in check, and has no capture that wins material. */
    public boolean holds(Position position) {
        if (position.inCheck()) {
            return false;
        }
        int count = MoveGenerator.noisy(position, captures, 0);
        for (int i = 0; i < count; i++) {
            if (See.atLeast(position, captures[i], See.value(Piece.PAWN) / 2)) {
                return false;
            }
        }
        return true;
    }

    /** For a position whose best move is known, which must be quiet too. */
    public boolean holds(Position position, int bestMove) {
        return !Move.isNoisy(bestMove) && holds(position);
    }
}
