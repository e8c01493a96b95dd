package robusta.uci;

import java.util.ArrayList;
import java.util.List;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.notation.UciMove;

/** What {@code position} has set. A GUI sends the whole game every turn, so only the moves that are new get played. */
final class CurrentGame {
    private final List<String> played = new ArrayList<>();
    private String startFen = Fen.START;
    private boolean chess960;
    private Position position = Fen.parse(Fen.START);
    private boolean valid = true;

    /** False from a refused {@code position} until a valid one. */
    boolean isValid() {
        return valid;
    }

    Position position() {
        return position;
    }

    void refuse() {
        valid = false;
    }

    /** Takes the arguments of a {@code position}, or throws {@link NotationException}. */
    void set(List<String> words, boolean asChess960) {
        valid = false;
        int movesAt = words.contains("moves") ? words.indexOf("moves") : words.size();
        String fen = fenOf(words.subList(0, movesAt));
        if (!fen.equals(startFen) || asChess960 != chess960) {
            position = Fen.parse(fen, asChess960);
            startFen = fen;
            chess960 = asChess960;
            played.clear();
        }
        play(words.subList(Math.min(movesAt + 1, words.size()), words.size()));
        valid = true;
    }

    private static String fenOf(List<String> words) {
        if (words.equals(List.of("startpos"))) {
            return Fen.START;
        }
        if (words.isEmpty() || !words.get(0).equals("fen")) {
            throw new NotationException("the form is: position (startpos | fen FEN) [moves MOVE...]");
        }
        return String.join(" ", words.subList(1, words.size()));
    }

    private void play(List<String> moves) {
        int shared = 0;
        while (shared < Math.min(played.size(), moves.size())
                && played.get(shared).equals(moves.get(shared))) {
            shared++;
        }
        while (played.size() > shared) {
            played.remove(played.size() - 1);
            position.unmake();
        }
        for (String move : moves.subList(shared, moves.size())) {
            position.make(UciMove.parse(position, move));
            played.add(move);
        }
    }
}
