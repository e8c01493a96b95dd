package robusta.analysis.review;

import java.io.IOException;
import java.io.Writer;
import java.util.function.DoubleConsumer;
import robusta.analysis.Analyst;
import robusta.notation.PgnGame;

/** Reviews one game into a web page. */
public final class SingleReview {
    private SingleReview() {}

    /**
     * Returns a line with both players' accuracy.
     *
     * @param player the name, as in the game's tags, of the player whose mistakes become puzzles; null for both
     * @param analyst must be at full strength, and without a book
     * @param html must encode UTF-8
     * @param progress is told the share of the game that is done
     * @throws java.util.concurrent.CancellationException if the analyst was stopped
     */
    public static String writePage(PgnGame game, String player, Analyst analyst, Writer html, DoubleConsumer progress)
            throws IOException {
        analyst.forget();
        Findings findings = Reviewer.review(game, Oracle.of(analyst, Effort.DEFAULT), Effort.DEFAULT, progress);
        GameReview review = new GameReview(NoteRemover.remove(game), findings);
        Annotator annotator = new Annotator(Writer.nullWriter(), html, null, player);
        annotator.write(1, review);
        annotator.finish();
        return review.playersWithAccuracy();
    }
}
