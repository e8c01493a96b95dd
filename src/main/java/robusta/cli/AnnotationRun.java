package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.concurrent.CancellationException;
import robusta.analysis.review.Annotator;
import robusta.cli.terminal.ProgressBar;
import robusta.io.AtomicFile;
import robusta.io.LineReader;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;

/** Takes a file through the annotator, and sees that however the run ends, neither finished work nor input is lost. */
final class AnnotationRun {
    private final LineReader lines;
    private final long lineCount;
    private final PgnReader reader;
    private final Annotator annotator;
    private final Writer pgn;
    private final ProgressBar bar;
    private long reviewed;
    private long unreadable;
    /** The entry that has been read but not yet written. */
    private PgnEntry current;

    private IOException readFailure;

    /** If {@code lineCount} is 0, for unknown, the bar follows each game instead of the file. */
    AnnotationRun(LineReader lines, long lineCount, Annotator annotator, Writer pgn, ProgressBar bar) {
        this.lines = lines;
        this.lineCount = lineCount;
        this.reader = new PgnReader(lines);
        this.annotator = annotator;
        this.pgn = pgn;
        this.bar = bar;
    }

    /** Either file may be null. {@code inPlace} says that the PGN file is the input. */
    int run(boolean inPlace, AtomicFile pgnFile, AtomicFile htmlFile) throws IOException {
        try {
            reviewAll();
            if (reviewed + unreadable == 0 && readFailure == null) {
                throw new BadInputException(lines.name() + ": no game was found in it");
            }
        } catch (CancellationException interrupted) {
            bar.println("Interrupted. Games reviewed and kept: " + reviewed);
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
        return unreadable == 0 ? ExitCode.DONE : ExitCode.CHECK_FAILED;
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
                game, share -> bar.show(lineCount == 0 ? share : (firstLine + share * length) / lineCount, name));
        reviewed++;
        flush();
        bar.println(name + ": " + summary);
    }

    private void copy(PgnEntry entry) throws IOException {
        if (entry instanceof PgnEntry.Unreadable game && !game.problem().isEmpty()) {
            unreadable++;
            bar.println(game.problem() + " (the game is copied as it is)");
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
        bar.close(); // stdout may be the same terminal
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
