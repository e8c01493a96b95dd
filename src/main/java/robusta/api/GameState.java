package robusta.api;

import java.util.ArrayList;
import java.util.List;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.notation.UciMove;

/**
 * A position, with the moves that led to it so that repetitions count. A bad FEN or an illegal move is refused with an
 * {@link IllegalArgumentException} that names the cause.
 *
 * @param fen where the game began
 * @param moves the moves since then, in coordinates such as {@code e2e4} or {@code e7e8q}
 * @param chess960 whether {@code KQkq} names the outermost rooks, and results give castling as king takes rook
 */
public record GameState(String fen, List<String> moves, boolean chess960) {
    /** The start of a game of standard chess. */
    public static final GameState START = of(Fen.START);

    /** Checks the position and the moves. */
    public GameState {
        moves = List.copyOf(moves);
        replay(fen, moves, chess960);
    }

    /** A position of standard chess, with no history. */
    public static GameState of(String fen) {
        return new GameState(fen, List.of(), false);
    }

    /** The state after these further moves. */
    public GameState play(String... more) {
        List<String> all = new ArrayList<>(moves);
        all.addAll(List.of(more));
        return new GameState(fen, all, chess960);
    }

    Position toPosition() {
        return replay(fen, moves, chess960);
    }

    private static Position replay(String fen, List<String> moves, boolean chess960) {
        try {
            Position position = Fen.parse(fen, chess960);
            moves.forEach(move -> position.make(UciMove.parse(position, move)));
            return position;
        } catch (NotationException bad) {
            throw new IllegalArgumentException(bad.getMessage(), bad);
        }
    }
}
