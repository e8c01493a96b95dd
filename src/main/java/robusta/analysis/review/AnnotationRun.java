package robusta.analysis.review;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.concurrent.CancellationException;
import robusta.io.AtomicFile;
import robusta.io.LineReader;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;

/** Takes a file through the annotator, and sees that however the run ends, neither finished work nor input is lost. */
public final class AnnotationRun {
    /** Hears how the run goes. */
    public interface Listener {
        /** A share, from 0 to 1, is done, and this game is in hand. */
        void onProgress(double share, String game);

        void onMessage(String line);

        /** PGN is about to be flushed, perhaps to the terminal that shows the progress. */
        void beforeOutput();
    }

    private final LineReader lines;
    private final long lineCount;
    private final PgnReader reader;
    private final Annotator annotator;
    private final Writer pgn;
    private final Listener listener;
    private long reviewed;
    private long unreadable;
    /** The entry that has been read but not yet written. */
    private PgnEntry current;

    private IOException readFailure;

    /** If {@code lineCount} is 0, for unknown, progress follows each game instead of the file. */
    public AnnotationRun(LineReader lines, long lineCount, Annotator annotator, Writer pgn, Listener listener) {
        this.lines = lines;
        this.lineCount = lineCount;
        this.reader = new PgnReader(lines);
        this.annotator = annotator;
        this.pgn = pgn;
        this.listener = listener;
    }

    /**
     * Returns whether every game could be read. Either file may be null. {@code inPlace} says that the PGN file is the
     * input.
     */
    public boolean run(boolean inPlace, AtomicFile pgnFile, AtomicFile htmlFile) throws IOException {
        try {
            reviewAll();
            if (reviewed + unreadable == 0 && readFailure == null) {
                throw new IOException(lines.name() + ": no game was found in it");
            }
        } catch (CancellationException interrupted) {
            listener.onMessage("Interrupted. Games reviewed and kept: " + reviewed);
            while (inPlace && reviewed > 0 && current != null) {
                annotator.copy(current);
                current = read();
            }
        }
        if (reviewed + unreadable > 0 && !(inPlace && (readFailure != null || current != null))) {
            annotator.finish();
            commit(htmlFile);
            commit(pgnFile);
        }
        if (readFailure != null) {
            throw readFailure;
        }
        return unreadable == 0;
    }

    private void reviewAll() throws IOException {
        long firstLine = 0;
        while ((current = read()) != null) {
            if (current instanceof PgnGame game) {
                review(game, firstLine);
            } else {
                copy(current);
            }
            current = null;
            firstLine = lines.lineNumber();
        }
    }

    private void review(PgnGame game, long firstLine) throws IOException {
        String name = "game " + (reviewed + unreadable + 1);
        long length = lines.lineNumber() - firstLine;
        String summary = annotator.annotate(
                game,
                share -> listener.onProgress(lineCount == 0 ? share : (firstLine + share * length) / lineCount, name));
        reviewed++;
        flush();
        listener.onMessage(name + ": " + summary);
    }

    private void copy(PgnEntry entry) throws IOException {
        if (entry instanceof PgnEntry.Unreadable game && !game.problem().isEmpty()) {
            unreadable++;
            listener.onMessage(game.problem() + " (the game is copied as it is)");
        }
        annotator.copy(entry);
        flush();
    }

    /** A file that turns unreadable ends here, so that the games before the fault can still be saved. */
    private PgnEntry read() {
        try {
            return reader.next();
        } catch (IOException e) {
            readFailure = e;
            return null;
        }
    }

    private void flush() throws IOException {
        listener.beforeOutput();
        pgn.flush();
        if (pgn instanceof PrintWriter stdout && stdout.checkError()) {
            throw new IOException("stdout cannot be written to");
        }
    }

    private static void commit(AtomicFile file) throws IOException {
        if (file != null) {
            file.commit();
        }
    }
}
