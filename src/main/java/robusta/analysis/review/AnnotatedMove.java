package robusta.analysis.review;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import robusta.notation.Movetext;

/** A move of the main line, with the glyphs, comments and variations that follow it. */
record AnnotatedMove(Movetext.Play play, List<Movetext> notes) {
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

    private static int nextPlay(List<Movetext> line, int from) {
        int index = from;
        while (index < line.size() && !(line.get(index) instanceof Movetext.Play)) {
            index++;
        }
        return index;
    }
}
