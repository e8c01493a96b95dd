package robusta.analysis.review;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import robusta.chess.Colour;
import robusta.notation.Fen;
import robusta.report.Html;
import robusta.report.Page;
import robusta.report.Script;
import robusta.report.SvgBoard;
import robusta.report.Template;

/**
 * The review as a web page. Each game goes in as soon as it is done: a short entry, which the page reads at once, and the
 * game itself, which it reads when it is shown.
 */
final class ReviewPage {
    /** {@code side} is the colour to have at the bottom. A game that could not be read has a problem instead. */
    private record Entry(String title, int side, List<Task> puzzles, String problem) {}

    private record Task(int ply, String id) {}

    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private final Page page;

    ReviewPage(Writer out) throws IOException {
        Html style = Html.join(Stream.of("review.css", "layout.css", "summary.css")
                .map(name -> resource(name).whole())
                .toList());
        page = Page.begin(out, "Game review", style);
        page.add(resource("review.html").fill(Map.of("board", SvgBoard.draw(Fen.parse(Fen.START)))));
    }

    void add(GameReview review, OptionalInt playersColour, List<Puzzle> puzzles) throws IOException {
        String result = review.game().result();
        String title = review.player(Colour.WHITE) + " – " + review.player(Colour.BLACK)
                + (result.equals("*") ? "" : ", " + result.replace("1/2", "½"));
        List<Task> tasks = puzzles.stream()
                .filter(puzzle -> puzzle.ply() < PageGame.MAX_PLIES)
                .map(puzzle -> new Task(puzzle.ply() + 1, puzzle.id()))
                .toList();
        page.add(Html.data("entry", JSON.toJson(new Entry(title, playersColour.orElse(Colour.WHITE), tasks, null))));
        page.add(Html.data("game", JSON.toJson(PageGame.of(review, puzzles))));
    }

    void addUnreadable(String problem) throws IOException {
        page.add(Html.data("entry", JSON.toJson(new Entry("Could not be read", Colour.WHITE, List.of(), problem))));
    }

    void end(PlayerSummary summary) throws IOException {
        if (!summary.isEmpty()) {
            page.add(SummaryView.html(summary));
        }
        page.end(Script.bundle(ReviewPage.class, "main.js"));
    }

    private static Template resource(String name) {
        return Template.load(ReviewPage.class, name);
    }
}
