package robusta.analysis.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.analysis.Evaluation;
import robusta.analysis.review.GameReview.Fault;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.notation.Movetext;
import robusta.notation.Movetext.Comment;
import robusta.notation.Movetext.Nag;
import robusta.notation.Movetext.Play;
import robusta.notation.Movetext.Variation;
import robusta.notation.PgnGame;
import robusta.notation.PgnGame.Tag;
import robusta.notation.Replay;
import robusta.notation.San;

/** Writes a review into its game, marked so that the next review can take out exactly what this one put in. */
final class ReviewNotes {
    /** Says that the main line's evaluations and the accuracy tags are ours. Its value is the version of the marks. */
    private static final Tag REVIEWED = new Tag("RobustaReview", "1");

    private static final List<String> ACCURACY_TAGS = List.of("WhiteAccuracy", "BlackAccuracy");
    private static final Comment LINE_MARK = new Comment("[%robusta line]");

    // Other programs join comments and break their lines anew, so these are found anywhere and across any blanks.
    private static final Pattern EVALUATION = Pattern.compile("\\[%eval(\\s[^\\[\\]]*+])");
    private static final Pattern VERDICT = Pattern.compile(
            "(Blunder|Mistake|Inaccuracy)\\.\\s++\\S{2,9}\\s++was\\s++best\\.\\s++\\[%robusta\\s++(glyph|text)]");

    private ReviewNotes() {}

    /** The game without our notes. Another program's evaluations and accuracies stay, under other names. */
    static PgnGame remove(PgnGame game) {
        boolean ours = game.tag(REVIEWED.name()).isPresent();
        List<Tag> tags = new ArrayList<>();
        for (Tag tag : game.tags()) {
            boolean accuracy = ACCURACY_TAGS.contains(tag.name());
            if (!tag.name().equals(REVIEWED.name()) && !(accuracy && ours)) {
                tags.add(accuracy ? new Tag("Old" + tag.name(), tag.value()) : tag);
            }
        }
        List<Movetext> line = new ArrayList<>(AnnotatedMove.introduction(game.movetext()));
        for (AnnotatedMove move : AnnotatedMove.allOf(game.movetext())) {
            line.add(move.play());
            line.addAll(othersNotes(move.notes(), ours));
        }
        return new PgnGame(tags, line, game.result());
    }

    private static List<Movetext> othersNotes(List<Movetext> notes, boolean ours) {
        List<Movetext> kept = new ArrayList<>();
        for (Movetext note : notes) {
            if (note instanceof Comment comment && comment.text().contains("[%")) {
                Matcher verdict = VERDICT.matcher(comment.text());
                if (verdict.find() && verdict.group(2).equals("glyph")) {
                    kept.remove(Verdict.valueOf(verdict.group(1).toUpperCase(Locale.ROOT))
                            .glyph());
                }
                String rest = EVALUATION.matcher(verdict.replaceAll("")).replaceAll(ours ? "" : "[%oldeval$1");
                if (!rest.isBlank()) {
                    kept.add(new Comment(rest.strip()));
                }
            } else if (!(note instanceof Variation variation && isUntouchedBetterLine(variation.line()))) {
                kept.add(note);
            }
        }
        return kept;
    }

    /** A line of ours that someone has since extended or commented on has become theirs. */
    private static boolean isUntouchedBetterLine(List<Movetext> line) {
        int last = line.size() - 1;
        return last > 0
                && line.get(last) instanceof Comment mark
                && mark.text().replaceAll("\\s+", " ").equals(LINE_MARK.text())
                && line.subList(0, last).stream().allMatch(Play.class::isInstance);
    }

    /** The reviewed game, which must hold no notes of ours, with the review written in. */
    static PgnGame add(GameReview review) {
        PgnGame game = review.game();
        List<Movetext> line = new ArrayList<>(AnnotatedMove.introduction(game.movetext()));
        Map<Evaluation, Comment> shared = new HashMap<>(); // so that the longest game allowed fits a small heap
        Replay replay = new Replay(game.start());
        int ply = 0;
        for (AnnotatedMove move : AnnotatedMove.allOf(game.movetext())) {
            Comment evaluation = shared.computeIfAbsent(
                    review.evaluation(ply + 1), value -> new Comment("[%eval " + value.plain() + "]"));
            List<Movetext> notes = move.notes();
            review.fault(ply++)
                    .ifPresentOrElse(
                            fault -> addFault(notes, evaluation, fault, replay.position()),
                            () -> addComment(notes, evaluation));
            line.add(move.play());
            line.addAll(notes);
            replay.play(move.play().move());
        }
        return new PgnGame(tags(review), line, game.result());
    }

    private static void addFault(List<Movetext> notes, Comment evaluation, Fault fault, Position before) {
        boolean alreadyJudged = notes.stream()
                .anyMatch(note -> note instanceof Nag nag && !nag.suffix().isEmpty());
        if (!alreadyJudged) {
            notes.add(0, fault.verdict().glyph());
        }
        String best = San.format(before, fault.betterLine().get(0));
        addComment(
                notes,
                new Comment(evaluation.text() + " " + fault.verdict().word() + ". " + best + " was best. [%robusta "
                        + (alreadyJudged ? "text" : "glyph") + "]"));
        List<Movetext> better = new ArrayList<>();
        fault.betterLine().forEach(move -> better.add(new Play(move)));
        better.add(LINE_MARK);
        notes.add(new Variation(better));
    }

    /** Before the variations, where every program takes a comment to belong to the move. */
    private static void addComment(List<Movetext> notes, Comment comment) {
        int index = (int)
                notes.stream().takeWhile(note -> !(note instanceof Variation)).count();
        notes.add(index, comment);
    }

    private static List<Tag> tags(GameReview review) {
        List<Tag> tags = new ArrayList<>(review.game().tags());
        if (review.game().tag("Result").isEmpty()) {
            tags.add(new Tag("Result", review.game().result()));
        }
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            String name = ACCURACY_TAGS.get(colour);
            review.accuracy(colour).ifPresent(accuracy -> tags.add(new Tag(name, String.valueOf(accuracy))));
        }
        tags.add(REVIEWED);
        return tags;
    }
}
