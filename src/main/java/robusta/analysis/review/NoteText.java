package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.notation.Movetext;
import robusta.notation.Movetext.Comment;
import robusta.notation.Movetext.Play;
import robusta.notation.Movetext.Variation;
import robusta.notation.UciMove;

/**
 * The stored form of a note, which docs/review.md describes. Version 1 ended at the first mark.
 *
 * @param ownsGlyph whether the sign after the move is ours too
 * @param lists moves that no variation of ours holds, such as {@code also g1f3 d2d4}
 */
record NoteText(Verdict verdict, boolean ownsGlyph, String reason, String lists) {
    static final String BETTER = "better";
    static final String REPLY = "reply";
    static final String ALSO = "also";

    private static final Comment LINE_MARK = new Comment("[%robusta line]");

    // Other programs join comments and break their lines anew, so this is found anywhere and across any blanks.
    private static final Pattern FORM = Pattern.compile("""
            (?:(?<verdict>Blunder|Mistake|Inaccuracy|Good\\s++move)\\.\\s++)?
            (?:[^\\s\\]]{2,9}\\s++was\\s++best\\.\\s++)?
            \\[%robusta\\s++(?<owner>glyph|text)]
            (?:(?<reason>[^\\[\\]]*+)\\[%robusta\\s++end(?<lists>[^\\[\\]]*+)])?
            """, Pattern.COMMENTS);

    static Optional<NoteText> findIn(String comment) {
        Matcher parts = FORM.matcher(comment);
        if (!comment.contains("[%robusta") || !parts.find()) {
            return Optional.empty();
        }
        return Optional.of(new NoteText(
                Verdict.named(tidy(parts.group("verdict"))).orElseThrow(),
                parts.group("owner").equals("glyph"),
                tidy(parts.group("reason")),
                tidy(parts.group("lists"))));
    }

    static String removeFrom(String comment) {
        return comment.contains("[%robusta") ? FORM.matcher(comment).replaceAll("") : comment;
    }

    private static String tidy(String text) {
        return text == null ? "" : text.replaceAll("\\s+", " ").strip();
    }

    /** {@code bestMove} is in SAN, or empty. */
    String format(String bestMove) {
        return tidy((verdict.word().isEmpty() ? "" : verdict.word() + ". ")
                + (bestMove.isEmpty() ? "" : bestMove + " was best. ")
                + (ownsGlyph ? "[%robusta glyph] " : "[%robusta text] ")
                + reason
                + (" [%robusta end " + tidy(lists)).stripTrailing() + "]");
    }

    /** One of the lists; nothing if there are no moves. */
    static String list(String name, List<Integer> moves) {
        return moves.isEmpty()
                ? ""
                : moves.stream()
                        .map(move -> UciMove.format(move, true))
                        .collect(Collectors.joining(" ", name + " ", " "));
    }

    /** The moves of one list, as far as they are legal. Those of {@link #ALSO} are alternatives, the others a line. */
    List<Integer> moves(String name, Position start) {
        List<String> words = List.of(lists.split(" ", -1));
        List<Integer> moves = new ArrayList<>();
        Position position = start.copy();
        for (int i = words.indexOf(name) + 1; i > 0 && i < words.size(); i++) {
            int move = UciMove.find(position, words.get(i));
            if (move == Move.NONE) {
                break;
            }
            moves.add(move);
            if (!name.equals(ALSO)) {
                position.make(move);
            }
        }
        return moves;
    }

    static Variation variation(List<Integer> moves) {
        List<Movetext> line = new ArrayList<>(moves.stream().map(Play::new).toList());
        line.add(LINE_MARK);
        return new Variation(line);
    }

    /** A line of ours that someone has since extended or commented on has become theirs. */
    static boolean isOurs(Variation variation) {
        List<Movetext> line = variation.line();
        int last = line.size() - 1;
        return last > 0
                && line.get(last) instanceof Comment mark
                && tidy(mark.text()).equals(LINE_MARK.text())
                && line.subList(0, last).stream().allMatch(Play.class::isInstance);
    }
}
