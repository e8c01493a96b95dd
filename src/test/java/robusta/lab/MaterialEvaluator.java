package robusta.lab;

import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.lab.core.Technique;
import robusta.nnue.Evaluator;

/** Material and a little noise that the position fixes, so that no test depends on the shipped network. */
public final class MaterialEvaluator implements Evaluator {
    private static final int[] PAWNS_BY_TYPE = {1, 3, 3, 5, 9};
    private static final int NOISE = 20;

    @Override
    public void reset(Position root) {}

    @Override
    public void push(Position position, int move) {}

    @Override
    public void pop() {}

    @Override
    public int evaluate(Position position) {
        int us = position.sideToMove();
        int pawns = 0;
        for (int type = Piece.PAWN; type < Piece.KING; type++) {
            int lead =
                    Long.bitCount(position.pieces(us, type)) - Long.bitCount(position.pieces(Colour.other(us), type));
            pawns += lead * PAWNS_BY_TYPE[type];
        }
        return pawns * Technique.PAWN + (int) (position.key() % NOISE);
    }
}
