package robusta.search;

import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.endgame.BareKing;
import robusta.endgame.WrongBishop;
import robusta.nnue.Evaluator;
import robusta.score.Score;
import robusta.search.params.Params;

/** The network's value, put right where the network is known to err. */
final class Judgement {
    /** Beyond this a network's values flatten out, since one won game is to it much like another. */
    private static final int CLEARLY_WON = 800;

    private static final int MATERIAL_DIVISOR = 4;

    private Judgement() {}

    /** For the side to move. An advantage counts for more while there are pieces to use it with. */
    static int of(Position position, Evaluator evaluator) {
        if (WrongBishop.isDrawn(position)) {
            return Score.DRAW;
        }
        int officers = Long.bitCount(position.occupied() ^ position.ofType(Piece.PAWN)) - 2;
        int scale = Params.MATERIAL_SCALE_BASE.get() + officers * Params.MATERIAL_SCALE_PER_OFFICER.get();
        int value = evaluator.evaluate(position) * scale / 1024;
        int size = Math.abs(value);
        if (size > CLEARLY_WON) {
            int winner = value > 0 ? position.sideToMove() : Colour.other(position.sideToMove());
            size += Math.min(size - CLEARLY_WON, Math.max(0, See.materialLead(position, winner)) / MATERIAL_DIVISOR);
        }
        return Integer.signum(value) * Math.min(BareKing.SURE_WIN - 1, size);
    }
}
