package robusta.analysis.review;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import robusta.analysis.Evaluation;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.notation.PgnGame;
import robusta.notation.Replay;
import robusta.score.Score;

/** Reads back what {@link NoteWriter} wrote, so that a game need not be searched again. */
final class NoteReader {
    private NoteReader() {}

    /** Empty unless the game holds a whole review in today's version: not if moves were added or our lines changed. */
    static Optional<Findings> read(PgnGame game) {
        Optional<Effort> effort = game.tag(ReviewTags.EFFORT).flatMap(Effort::parse);
        if (!game.tags().contains(ReviewTags.REVIEWED) || effort.isEmpty()) {
            return Optional.empty();
        }
        Replay replay = new Replay(game.start());
        List<Evaluation> evaluations = new ArrayList<>();
        Map<Integer, Note> notes = new HashMap<>();
        evaluations.add(evaluation(game.tag(ReviewTags.START_EVALUATION).orElse(""), replay.position()));
        for (AnnotatedMove move : AnnotatedMove.allOf(game.movetext())) {
            String comments = move.comments();
            Optional<NoteText> text = NoteText.findIn(comments);
            if (text.isPresent()) {
                notes.put(evaluations.size() - 1, note(text.get(), move, replay.position()));
            }
            replay.play(move.play().move());
            Matcher command = NoteRemover.EVALUATION.matcher(comments);
            evaluations.add(evaluation(command.find() ? command.group(1).replace("]", "") : "", replay.position()));
        }
        boolean whole = !evaluations.contains(null) && notes.values().stream().allMatch(NoteReader::isWhole);
        return whole ? Optional.of(new Findings(effort.get(), evaluations, notes)) : Optional.empty();
    }

    private static boolean isWhole(Note note) {
        return note != null && (note.verdict() == Verdict.GOOD || !note.better().isEmpty());
    }

    /** Null if the note cannot be ours. */
    private static Note note(NoteText text, AnnotatedMove move, Position before) {
        int played = move.play().move();
        if (played == Move.NONE) {
            return null;
        }
        Position after = before.copy();
        after.make(played);
        List<Integer> better = text.moves(NoteText.BETTER, before);
        List<Integer> reply = text.moves(NoteText.REPLY, after);
        for (List<Integer> line : move.variations()
                .filter(NoteText::isOurs)
                .map(AnnotatedMove::moves)
                .toList()) {
            if (line.contains(Move.NONE)) {
                return null;
            } else if (line.get(0) == played) {
                reply = line.subList(1, line.size());
            } else {
                better = line;
            }
        }
        return new Note(text.verdict(), text.reason(), better, reply, text.moves(NoteText.ALSO, before));
    }

    /** Null for anything that {@link Evaluation#plain} cannot have written. */
    private static Evaluation evaluation(String text, Position position) {
        String plain = text.strip();
        if (plain.matches("#-?\\d{1,3}")) {
            int moves = Integer.parseInt(plain.substring(1));
            boolean whiteMates = moves == 0 ? position.sideToMove() == Colour.BLACK : moves > 0;
            return new Evaluation(whiteMates ? Score.MATE : -Score.MATE, Math.abs(moves));
        }
        return plain.matches("-?\\d{1,3}(\\.\\d{1,2})?")
                ? new Evaluation(new BigDecimal(plain).movePointRight(2).intValue(), -1)
                : null;
    }
}
