package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.chess.Move;
import robusta.notation.Movetext;
import robusta.notation.Movetext.Comment;
import robusta.notation.Movetext.Nag;
import robusta.notation.Movetext.Variation;
import robusta.notation.NotationException;
import robusta.notation.PgnGame;
import robusta.notation.Replay;
import robusta.notation.San;

/** What another engine's review left in a game that holds no notes of ours. What a person wrote is not touched. */
final class ForeignVerdicts {
    /** Lichess's wording, old and new, which other tools copy. */
    private static final Pattern VERDICT = Pattern.compile("""
            (?:\\([^()]{1,40}(?:→|->)[^()]{1,40}\\)\\s*+)?
            (?:Blunder|Mistake|Inaccuracy|Checkmate\\s+is\\s+now\\s+unavoidable
              |(?:Lost\\s+forced|Not\\s+the\\s+best)\\s+checkmate\\s+sequence)\\.\\s++
            (?:(?<best>\\S{2,9})\\s+was\\s+best|(?:The\\s+b|B)est\\s+move\\s+was\\s+(?<named>[^\\s.]{2,9}))\\.
            """, Pattern.COMMENTS);

    /** An evaluation that we set aside, and Chess.com's badge. */
    private static final Pattern COMMAND = Pattern.compile("\\[%(?:oldeval|c_effect)\\s[^\\[\\]]*+]");

    private ForeignVerdicts() {}

    static boolean areIn(PgnGame game) {
        return game.movetext().stream()
                .anyMatch(note -> note instanceof Comment comment
                        && VERDICT.matcher(comment.text()).find());
    }

    static PgnGame remove(PgnGame game) {
        Replay replay = new Replay(game.start());
        return new PgnGame(
                game.tags().stream().filter(tag -> !ReviewTags.isSetAside(tag)).toList(),
                AnnotatedMove.rewrite(game.movetext(), move -> {
                    List<Movetext> kept = peoplesNotes(move, replay);
                    replay.play(move.play().move());
                    return kept;
                }),
                game.result());
    }

    private static List<Movetext> peoplesNotes(AnnotatedMove move, Replay before) {
        String comments = move.comments();
        Matcher verdict = VERDICT.matcher(comments);
        boolean worded = verdict.find();
        int best = worded ? bestMove(verdict, before) : Move.NONE;
        // Some exports have only the sign and the evaluation. Beside a person's words, a sign is the person's.
        boolean signed =
                worded || (COMMAND.matcher(comments).find() && move.prose().isEmpty());
        boolean badged = comments.contains("[%c_effect");
        List<Movetext> kept = new ArrayList<>();
        for (Movetext note : move.notes()) {
            if (note instanceof Comment comment) {
                String rest = VERDICT.matcher(COMMAND.matcher(comment.text()).replaceAll(""))
                        .replaceAll("");
                if (!rest.isBlank() || comment.text().isBlank()) {
                    kept.add(new Comment(rest.strip()));
                }
            } else if (note instanceof Nag glyph) {
                boolean fault =
                        Verdict.FAULTS.stream().anyMatch(kind -> kind.glyph().equals(glyph));
                if (!signed || !(fault || (badged && !glyph.suffix().isEmpty()))) {
                    kept.add(note);
                }
            } else if (!(worded && note instanceof Variation variation && isBareLine(variation, best))) {
                kept.add(note);
            }
        }
        return kept;
    }

    private static int bestMove(Matcher verdict, Replay before) {
        try {
            return San.parse(before.position(), verdict.group(verdict.group("best") == null ? "named" : "best"));
        } catch (NotationException noMoveHere) {
            return Move.NONE;
        }
    }

    private static boolean isBareLine(Variation variation, int firstMove) {
        return AnnotatedMove.firstMove(variation) == firstMove
                && variation.line().stream().allMatch(Movetext.Play.class::isInstance);
    }
}
