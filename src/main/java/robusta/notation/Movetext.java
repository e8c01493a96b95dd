package robusta.notation;

import java.util.List;

/** One element of a game's moves and notes. A line is a list of them, in the order they were written. */
public sealed interface Movetext {
    /** A legal move, or {@code Move.NONE} for a null move. */
    record Play(int move) implements Movetext {}

    /** A Numeric Annotation Glyph. */
    record Nag(int number) implements Movetext {
        private static final List<String> SUFFIXES = List.of("", "!", "?", "!!", "??", "!?", "?!");

        /** The sign that this glyph puts after a move, such as {@code ?!}. Empty unless it judges the move. */
        public String suffix() {
            return number < SUFFIXES.size() ? SUFFIXES.get(number) : "";
        }
    }

    /** What stood between the braces, without the blanks at its ends. */
    record Comment(String text) implements Movetext {}

    /** A line played instead of the move before it. */
    record Variation(List<Movetext> line) implements Movetext {}
}
