package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import robusta.notation.Movetext;
import robusta.notation.Movetext.Comment;
import robusta.notation.Movetext.Variation;
import robusta.notation.PgnGame;

/** Takes out of a game exactly what a review of any version put in. */
final class NoteRemover {
    static final Pattern EVALUATION = Pattern.compile("\\[%eval(\\s[^\\[\\]]*+])");

    private NoteRemover() {}

    /** Another program's evaluations and accuracies stay, under other names. */
    static PgnGame remove(PgnGame game) {
        boolean ours = ReviewTags.isReviewed(game);
        return new PgnGame(
                ReviewTags.others(game),
                AnnotatedMove.rewrite(game.movetext(), move -> othersNotes(move.notes(), ours)),
                game.result());
    }

    private static List<Movetext> othersNotes(List<Movetext> notes, boolean ours) {
        List<Movetext> kept = new ArrayList<>();
        for (Movetext note : notes) {
            if (note instanceof Comment comment && comment.text().contains("[%")) {
                NoteText.findIn(comment.text())
                        .filter(NoteText::ownsGlyph)
                        .ifPresent(text -> kept.remove(text.verdict().glyph()));
                String rest =
                        EVALUATION.matcher(NoteText.removeFrom(comment.text())).replaceAll(ours ? "" : "[%oldeval$1");
                if (!rest.isBlank()) {
                    kept.add(new Comment(rest.strip()));
                }
            } else if (!(note instanceof Variation variation && NoteText.isOurs(variation))) {
                kept.add(note);
            }
        }
        return kept;
    }
}
