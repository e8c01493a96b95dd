package robusta.analysis.review;

import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import robusta.analysis.Analyst;
import robusta.chess.Colour;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnWriter;
import robusta.search.job.Limits;

/** Reviews games one at a time, and writes each to the PGN and to the web page as soon as it is done. */
public final class Annotator {
    private final Analyst analyst;
    private final Limits limits;
    private final PgnWriter pgn;
    private final ReviewPage page;

    /** {@code html} is null if no page is wanted. */
    public Annotator(Analyst analyst, Limits limits, Writer pgn, Writer html) throws IOException {
        this.analyst = analyst;
        this.limits = limits;
        this.pgn = new PgnWriter(pgn);
        this.page = html == null ? null : new ReviewPage(html);
    }

    /**
     * Returns a line about the game and its players.
     *
     * @param progress is told the share of the game that is done
     * @throws CancellationException if the analyst was stopped, and nothing of this game was written
     */
    public String annotate(PgnGame game, DoubleConsumer progress) throws IOException {
        double positions = game.moves().length + 1;
        AtomicInteger searched = new AtomicInteger();
        analyst.forget();
        GameReview review = GameReview.of(ReviewNotes.remove(game), position -> {
            progress.accept(searched.getAndIncrement() / positions);
            return analyst.bestLine(position, limits);
        });
        pgn.write(ReviewNotes.add(review));
        if (page != null) {
            page.add(review);
        }
        return IntStream.of(Colour.WHITE, Colour.BLACK)
                .mapToObj(colour -> summary(review, colour))
                .collect(Collectors.joining(" - "));
    }

    /** Passes an entry to the PGN without a review. */
    public void copy(PgnEntry entry) throws IOException {
        pgn.write(entry);
    }

    public void finish() throws IOException {
        if (page != null) {
            page.end();
        }
    }

    private static String summary(GameReview review, int colour) {
        var accuracy = review.accuracy(colour);
        return review.player(colour) + (accuracy.isPresent() ? " (" + accuracy.getAsDouble() + "%)" : "");
    }
}
