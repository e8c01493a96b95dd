package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import robusta.chess.Position;
import robusta.notation.PgnGame;
import robusta.notation.San;
import robusta.notation.Texts;

/** Reviews by a scripted search, so that every figure is known. */
final class Reviews {
    private Reviews() {}

    static GameReview review(PgnGame game, Oracle oracle) {
        return new GameReview(NoteRemover.remove(game), Reviewer.review(game, oracle, Effort.DEFAULT, share -> {}));
    }

    static String text(GameReview review) {
        return Texts.writePgn(List.of(NoteWriter.write(review)));
    }

    static String oneLine(String pgn) {
        return pgn.replaceAll("\\s+", " ").strip();
    }

    static Choice choice(int score, Position start, String moves) {
        Position position = start.copy();
        List<Integer> line = new ArrayList<>();
        for (String word : moves.split(" ", -1)) {
            line.add(San.parse(position, word));
            position.make(line.get(line.size() - 1));
        }
        return new Choice(score, line);
    }
}
