package robusta.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.notation.San;

/** A FEN is refused with a cause; or it survives being written and read, and so do its moves. */
public final class FenTarget {
    private FenTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Position position;
        try {
            position = Fen.parse(new String(input, UTF_8), input.length % 2 == 0);
        } catch (NotationException refused) {
            return;
        }
        String fen = Fen.format(position);
        if (Fen.parse(fen, true).key() != position.key()) {
            throw new AssertionError("changed by writing: " + fen);
        }
        for (int move : MoveGenerator.legalMoves(position)) {
            String san = San.format(position, move);
            if (San.parse(position, san) != move) {
                throw new AssertionError(san + " is misread in " + fen);
            }
        }
    }
}
