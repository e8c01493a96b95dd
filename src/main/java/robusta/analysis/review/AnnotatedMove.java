package robusta.analysis.review;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import robusta.chess.Move;
import robusta.notation.Movetext;

/** A move of a line, with the glyphs, comments and variations that follow it. */
record AnnotatedMove(Movetext.Play play, List<Movetext> notes) {
    private static final Pattern COMMAND = Pattern.compile("\\[%[^\\[\\]]*+]");
    private static final Pattern CLOCK =
            Pattern.compile("\\[%clk\\s++(?:(\\d{1,6}):)?(\\d{1,4}):(\\d\\d?(?:\\.\\d{1,6})?)\\s*+]");

    /** What stands before the first move. */
    static List<Movetext> introduction(List<Movetext> line) {
        return line.subList(0, nextPlay(line, 0));
    }

    /** Made one at a time, since a game may have millions. */
    static Iterable<AnnotatedMove> allOf(List<Movetext> line) {
        return () -> new Iterator<>() {
            private int start = nextPlay(line, 0);

            @Override
            public boolean hasNext() {
                return start < line.size();
            }

            @Override
            public AnnotatedMove next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Movetext.Play play = (Movetext.Play) line.get(start);
                int firstNote = start + 1;
                start = nextPlay(line, firstNote);
                return new AnnotatedMove(play, new ArrayList<>(line.subList(firstNote, start)));
            }
        };
    }

    /** The line with new notes after each move. The function sees the moves in order. */
    static List<Movetext> rewrite(List<Movetext> line, Function<AnnotatedMove, List<Movetext>> newNotes) {
        List<Movetext> rewritten = new ArrayList<>(introduction(line));
        for (AnnotatedMove move : allOf(line)) {
            rewritten.add(move.play());
            rewritten.addAll(newNotes.apply(move));
        }
        return rewritten;
    }

    static List<Integer> moves(Movetext.Variation variation) {
        return only(Movetext.Play.class, variation.line())
                .map(Movetext.Play::move)
                .toList();
    }

    /** {@link Move#NONE} if it has none. */
    static int firstMove(Movetext.Variation variation) {
        return moves(variation).stream().findFirst().orElse(Move.NONE);
    }

    /** The words of the comments among these notes, without commands such as the clock. */
    static String prose(List<Movetext> notes) {
        return COMMAND.matcher(comments(notes))
                .replaceAll("")
                .replaceAll("\\s+", " ")
                .strip();
    }

    String prose() {
        return prose(notes);
    }

    String comments() {
        return comments(notes);
    }

    private static String comments(List<Movetext> notes) {
        return only(Movetext.Comment.class, notes).map(Movetext.Comment::text).collect(Collectors.joining(" "));
    }

    Stream<Movetext.Nag> glyphs() {
        return only(Movetext.Nag.class, notes);
    }

    Stream<Movetext.Variation> variations() {
        return only(Movetext.Variation.class, notes);
    }

    /** What the mover's clock showed after the move. */
    OptionalDouble secondsLeft() {
        Matcher clock = CLOCK.matcher(comments());
        if (!clock.find()) {
            return OptionalDouble.empty();
        }
        double hours = clock.group(1) == null ? 0 : Integer.parseInt(clock.group(1));
        return OptionalDouble.of(
                3600 * hours + 60 * Integer.parseInt(clock.group(2)) + Double.parseDouble(clock.group(3)));
    }

    private static <T> Stream<T> only(Class<T> kind, List<Movetext> notes) {
        return notes.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static int nextPlay(List<Movetext> line, int from) {
        int index = from;
        while (index < line.size() && !(line.get(index) instanceof Movetext.Play)) {
            index++;
        }
        return index;
    }
}
