package robusta.analysis.review;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import robusta.io.LineReader;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;

/** Takes a file through the team, in order, and sees that however the run ends, no finished work or input is lost. */
public final class AnnotationRun {
    /** Hears how the run goes, on the thread that runs it. */
    public interface Listener {
        /** A share, from 0 to 1, is done, and this game is in hand. */
        void onProgress(double share, String game);

        void onMessage(String line);

        /** PGN is about to be written, perhaps to the terminal that shows the progress. */
        void beforeOutput();
    }

    /**
     * The games to review.
     *
     * @param lineCount of the input; if 0, for unknown, progress follows each game instead of the file
     * @param replaceNotes whether to drop other engines' verdicts
     */
    public record Source(LineReader lines, long lineCount, EarlierReviews earlier, boolean replaceNotes) {}

    /** An entry that has been read but not yet written. Only a game has findings. */
    private static final class Pending {
        PgnEntry entry;
        List<String> warnings;
        long lastLine;
        PgnGame bare;
        CompletableFuture<Findings> findings;
        boolean kept;
        volatile double share;
    }

    /** How far the others may run ahead of one long game. */
    private static final int BACKLOG_PER_THREAD = 8;

    private static final long PROGRESS_MILLIS = 200;

    private final Source source;
    private final PgnReader reader;
    private final ReviewTeam team;
    private final Annotator annotator;
    private final Listener listener;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private long linesWritten;
    private long reviewed;
    private long unreadable;
    private boolean warned;
    private boolean toldOfVerdicts;
    private IOException failure;

    public AnnotationRun(Source source, ReviewTeam team, Annotator annotator, Listener listener) {
        this.source = source;
        this.reader = new PgnReader(source.lines());
        this.team = team;
        this.annotator = annotator;
        this.listener = listener;
    }

    /** Returns whether all of every game could be read. Closes the input, which Windows will not replace while open. */
    public boolean run(ReviewFiles files) throws IOException {
        boolean interrupted = false;
        try {
            reviewAll();
        } catch (CancellationException e) {
            interrupted = true;
            keepFinished(files.inPlace());
            listener.onMessage("Interrupted. Games reviewed and kept: " + reviewed);
        } catch (UncheckedIOException stdoutFailed) {
            failure = stdoutFailed.getCause();
        }
        source.lines().close();
        if (reviewed > 0 || (unreadable > 0 && !interrupted)) {
            annotator.finish();
            files.commit(interrupted, failure != null, listener::onMessage);
        } else if (failure == null && !interrupted) {
            throw new IOException(source.lines().name() + ": no game was found in it");
        }
        if (failure != null) {
            throw failure;
        }
        return unreadable == 0 && !warned;
    }

    private void reviewAll() throws IOException {
        for (PgnEntry entry = read(); entry != null; entry = read()) {
            pending.add(begin(entry));
            if (team.isStopped()) { // games that are kept would not notice
                throw new CancellationException();
            }
            while (pending.size() > BACKLOG_PER_THREAD * (team.threads() - 1) || isDone(pending.peek())) {
                writeOldest();
            }
            if (pending.size() >= team.threads()) {
                team.start(true);
            }
        }
        team.start(false);
        while (!pending.isEmpty()) {
            writeOldest();
        }
    }

    private Pending begin(PgnEntry entry) {
        Pending next = new Pending();
        next.entry = entry;
        next.warnings = List.copyOf(reader.warnings());
        next.lastLine = source.lines().lineNumber();
        if (entry instanceof PgnGame game) {
            PgnGame bare = NoteRemover.remove(game);
            next.bare = source.replaceNotes() ? ForeignVerdicts.remove(bare) : bare;
            Findings earlier = source.earlier().of(game).orElse(null);
            next.kept = earlier != null;
            next.findings = next.kept
                    ? CompletableFuture.completedFuture(earlier)
                    : team.submit(game, share -> next.share = share);
        }
        return next;
    }

    private static boolean isDone(Pending next) {
        return next != null
                && (next.findings == null || (next.findings.isDone() && !next.findings.isCompletedExceptionally()));
    }

    private void writeOldest() throws IOException {
        Pending oldest = pending.element();
        long number = reviewed + unreadable + 1;
        if (oldest.findings != null) {
            writeGame(number, oldest);
        } else {
            if (oldest.entry instanceof PgnEntry.Unreadable game
                    && !game.problem().isEmpty()) {
                unreadable++;
                listener.onMessage(game.problem() + " (the game is copied as it is)");
                annotator.noteUnreadable(game.problem());
            }
            listener.beforeOutput();
            annotator.copy(oldest.entry);
        }
        oldest.warnings.forEach(listener::onMessage);
        warned |= !oldest.warnings.isEmpty();
        linesWritten = pending.remove().lastLine;
    }

    private void writeGame(long number, Pending game) throws IOException {
        GameReview review = new GameReview(game.bare, await(game, "game " + number));
        listener.beforeOutput();
        reviewed++;
        annotator.write(number, review);
        listener.onMessage("game " + number + ": " + review.playersWithAccuracy() + (game.kept ? ", kept" : ""));
        if (!toldOfVerdicts && ForeignVerdicts.areIn(game.bare)) {
            toldOfVerdicts = true;
            listener.onMessage(
                    "It holds another engine's verdicts, which stay beside ours. --replace-notes drops them");
        }
    }

    private Findings await(Pending game, String name) {
        if (!game.kept) {
            team.start(true);
        }
        while (true) {
            try {
                return game.findings.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                double line = linesWritten + game.share * (game.lastLine - linesWritten);
                listener.onProgress(source.lineCount() == 0 ? game.share : line / source.lineCount(), name);
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) e.getCause();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            }
        }
    }

    /** A file that is reviewed in place must also keep all that the run did not get to. */
    private void keepFinished(boolean inPlace) throws IOException {
        while (isDone(pending.peek())) {
            writeOldest();
        }
        if (inPlace && reviewed > 0) {
            for (Pending rest : pending) {
                boolean finished = rest.findings != null && isDone(rest);
                annotator.copy(
                        finished ? NoteWriter.write(new GameReview(rest.bare, rest.findings.join())) : rest.entry);
            }
            for (PgnEntry entry = read(); entry != null; entry = read()) {
                annotator.copy(entry);
            }
        }
    }

    /** A file that turns unreadable ends here, so that the games before the fault can still be saved. */
    private PgnEntry read() {
        try {
            return failure == null ? reader.next() : null;
        } catch (IOException e) {
            failure = e;
            return null;
        }
    }
}
