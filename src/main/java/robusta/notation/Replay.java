package robusta.notation;

import java.util.Arrays;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.chess.Square;

/** Plays through a line of any length in constant memory, keeping more history than the draw rules can ask for. */
public final class Replay {
    private static final int KEPT_PLIES = 112;

    private final Position position = new Position();
    private final int[] moves = new int[2 * KEPT_PLIES];
    private Replay variation;

    public Replay(Position start) {
        startFrom(start);
    }

    /** The position reached. It changes with every move. */
    public Position position() {
        return position;
    }

    public void play(int move) {
        if (position.pliesMade() == moves.length) {
            forgetOlderHalf();
        }
        moves[position.pliesMade()] = move;
        make(position, move);
    }

    /** Makes a legal move, or a null move for {@link Move#NONE}. */
    public static void make(Position position, int move) {
        if (move == Move.NONE) {
            position.makeNull();
        } else {
            position.make(move);
        }
    }

    boolean hasMoved() {
        return position.pliesMade() > 0;
    }

    /** A replay from before the last move, for a variation. It is reused by the next call. */
    public Replay branch() {
        position.unmake();
        if (variation == null) {
            variation = new Replay(position);
        } else {
            variation.startFrom(position);
        }
        play(moves[position.pliesMade()]);
        return variation;
    }

    private void forgetOlderHalf() {
        for (int i = 0; i < KEPT_PLIES; i++) {
            position.unmake();
        }
        startFrom(position);
        for (int i = KEPT_PLIES; i < moves.length; i++) {
            play(moves[i]);
        }
    }

    private void startFrom(Position start) {
        int[] pieces = new int[Square.COUNT];
        Arrays.setAll(pieces, start::pieceAt);
        position.setUp(
                pieces,
                start.sideToMove(),
                start.castlingRooks(),
                start.enPassantSquare(),
                start.halfmoveClock(),
                start.moveNumber());
    }
}
