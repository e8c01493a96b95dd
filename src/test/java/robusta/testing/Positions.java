package robusta.testing;

import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.UciMove;

/** Builds positions from the cells of a test's table. */
public final class Positions {
    private Positions() {}

    /** The position after some moves like "e2e4 e7e5" (or null for none), from a FEN or "start". */
    public static Position after(String fen, String moves) {
        Position position = Fen.parse(fen.equals("start") ? Fen.START : fen);
        if (moves != null) {
            for (String move : moves.split(" +", -1)) {
                position.make(UciMove.parse(position, move));
            }
        }
        return position;
    }
}
