package robusta.analysis.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import robusta.analysis.Evaluation;
import robusta.notation.Movetext;
import robusta.notation.Movetext.Comment;
import robusta.notation.Movetext.Variation;
import robusta.notation.PgnGame;
import robusta.notation.Replay;
import robusta.notation.San;

/** Writes a review into its game. A line that the reader can already find there is not written again. */
final class NoteWriter {
    private final GameReview review;
    private final int[] moves;
    private final Replay replay;

    /** By ply, the first moves of the variations that the game came with. */
    private final Map<Integer, List<Integer>> tried = new HashMap<>();

    /** So that the longest game allowed fits a small heap. */
    private final Map<Evaluation, Comment> sharedComments = new HashMap<>();

    private int ply;

    private NoteWriter(GameReview review) {
        this.review = review;
        this.moves = review.game().moves();
        this.replay = new Replay(review.game().start());
        int index = 0;
        for (AnnotatedMove move : AnnotatedMove.allOf(review.game().movetext())) {
            if (review.note(index).isPresent() || review.note(index - 1).isPresent()) {
                tried.put(index, move.variations().map(AnnotatedMove::firstMove).toList());
            }
            index++;
        }
    }

    static PgnGame write(GameReview review) {
        PgnGame game = review.game();
        NoteWriter writer = new NoteWriter(review);
        return new PgnGame(ReviewTags.of(review), AnnotatedMove.rewrite(game.movetext(), writer::next), game.result());
    }

    private List<Movetext> next(AnnotatedMove move) {
        Comment evaluation = sharedComments.computeIfAbsent(
                review.evaluation(ply + 1), value -> new Comment("[%eval " + value.plain() + "]"));
        List<Movetext> notes = new ArrayList<>(move.notes());
        Comment comment = review.note(ply)
                .map(note -> new Comment(evaluation.text() + " " + addNote(note, move, notes)))
                .orElse(evaluation);
        // Before the variations, where every program takes a comment to belong to the move.
        long index =
                notes.stream().takeWhile(note -> !(note instanceof Variation)).count();
        notes.add((int) index, comment);
        replay.play(moves[ply++]);
        return notes;
    }

    /** Adds the glyph and the variations, and returns the text. */
    private String addNote(Note note, AnnotatedMove move, List<Movetext> notes) {
        boolean ownsGlyph = note.verdict() != Verdict.UNMARKED
                && move.glyphs().allMatch(glyph -> glyph.suffix().isEmpty());
        if (ownsGlyph) {
            notes.add(0, note.verdict().glyph());
        }
        String lists = NoteText.list(NoteText.ALSO, note.alsoGood());
        if (note.better().isEmpty() || wasTried(ply, note.better().get(0))) {
            lists += NoteText.list(NoteText.BETTER, note.better());
        } else {
            notes.add(NoteText.variation(note.better()));
        }
        if (note.reply().isEmpty() || isShownAlready(note.reply())) {
            lists += NoteText.list(NoteText.REPLY, note.reply());
        } else {
            notes.add(NoteText.variation(
                    Stream.concat(Stream.of(moves[ply]), note.reply().stream()).toList()));
        }
        String best = note.better().isEmpty()
                ? ""
                : San.format(replay.position(), note.better().get(0));
        return new NoteText(note.verdict(), ownsGlyph, note.reason(), lists).format(best);
    }

    private boolean wasTried(int atPly, int move) {
        return tried.getOrDefault(atPly, List.of()).contains(move);
    }

    /** Whether the game goes on that way, or a variation here or at the next move begins so. */
    private boolean isShownAlready(List<Integer> reply) {
        List<Integer> sequel = Arrays.stream(moves, ply + 1, Math.min(moves.length, ply + 1 + reply.size()))
                .boxed()
                .toList();
        List<Integer> nextBetter = review.note(ply + 1).map(Note::better).orElse(List.of());
        return sequel.equals(reply)
                || wasTried(ply, moves[ply])
                || wasTried(ply + 1, reply.get(0))
                || nextBetter.indexOf(reply.get(0)) == 0;
    }
}
