package robusta.analysis.review;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import robusta.analysis.Evaluation;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.Movetext;
import robusta.notation.PgnGame;
import robusta.notation.Replay;
import robusta.notation.San;
import robusta.report.Html;
import robusta.report.Page;
import robusta.report.SvgBoard;
import robusta.report.Template;

/** The review as a web page. Each game goes in as JSON as soon as it is done; review.js declares the same types. */
final class ReviewPage {
    private record Game(List<Player> players, String result, List<String> details, List<Step> steps) {}

    private record Player(String name, String rating, Double accuracy, List<Long> faults) {}

    /** A position, and the move that led to it. The first step has no move. Each line of the notes is one note. */
    private record Step(String fen, Played move, String evaluation, double share, String notes, Advice advice) {}

    private record Played(String number, String san, String glyph, int from, int to) {}

    private record Suggestion(String fen, Played move) {}

    private record Advice(String verdict, String evaluation, List<Suggestion> line) {}

    /** More than the longest game that the rules allow, and about as much as a browser can lay out. */
    private static final int MAX_PLIES = 20_000;

    private static final Gson JSON = new Gson();
    private static final Pattern COMMAND = Pattern.compile("\\[%[^\\[\\]]*+]");
    private static final List<Verdict> COLUMNS = List.of(Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER);

    private final Page page;

    ReviewPage(Writer out) throws IOException {
        page = Page.begin(out, "Game review", resource("review.css").whole());
        page.add(resource("review.html").fill(Map.of("board", SvgBoard.draw(Fen.parse(Fen.START)))));
    }

    void add(GameReview review) throws IOException {
        PgnGame game = review.game();
        List<String> details = Stream.of("Event", "Site", "Date", "Opening")
                .flatMap(name -> game.tag(name).stream())
                .map(value -> value.replace(".??", ""))
                .filter(value -> !value.replace("?", "").isBlank())
                .toList();
        List<Player> players = List.of(player(review, Colour.WHITE), player(review, Colour.BLACK));
        page.add(Html.data("game", JSON.toJson(new Game(players, game.result(), details, steps(review)))));
    }

    void end() throws IOException {
        page.end(resource("review.js").whole());
    }

    private static Player player(GameReview review, int colour) {
        return new Player(
                review.player(colour),
                review.game()
                        .tag(Colour.name(colour) + "Elo")
                        .filter(elo -> elo.matches("\\d+"))
                        .orElse(""),
                review.accuracy(colour).stream().boxed().findAny().orElse(null),
                COLUMNS.stream().map(verdict -> review.count(colour, verdict)).toList());
    }

    private static List<Step> steps(GameReview review) {
        PgnGame game = review.game();
        Replay replay = new Replay(game.start());
        List<Step> steps = new ArrayList<>();
        steps.add(step(replay, null, review.evaluation(0), AnnotatedMove.introduction(game.movetext()), null));
        for (AnnotatedMove move : AnnotatedMove.allOf(game.movetext())) {
            int ply = steps.size() - 1;
            if (ply == MAX_PLIES) {
                break;
            }
            Advice advice = review.fault(ply)
                    .map(fault -> advice(fault, review.evaluation(ply), replay.position()))
                    .orElse(null);
            String glyph = review.fault(ply)
                    .map(fault -> fault.verdict().glyph().suffix())
                    .orElseGet(() -> authorsGlyph(move.notes()));
            Played played = play(replay, move.play().move(), glyph);
            steps.add(step(replay, played, review.evaluation(ply + 1), move.notes(), advice));
        }
        return steps;
    }

    private static Step step(Replay replay, Played move, Evaluation evaluation, List<Movetext> notes, Advice advice) {
        double share = Math.round(1000 * evaluation.expectedScore(Colour.WHITE)) / 1000.0;
        StringBuilder paragraphs = new StringBuilder();
        notes.forEach(note -> paragraphs.append(text(note, replay)).append('\n'));
        return new Step(
                Fen.format(replay.position()),
                move,
                evaluation.signed(),
                share,
                paragraphs.toString().strip(),
                advice);
    }

    private static Advice advice(GameReview.Fault fault, Evaluation before, Position position) {
        Replay replay = new Replay(position);
        List<Suggestion> line = new ArrayList<>();
        for (int move : fault.betterLine()) {
            Played played = play(replay, move, "");
            line.add(new Suggestion(Fen.format(replay.position()), played));
        }
        return new Advice(fault.verdict().word(), before.signed(), line);
    }

    private static Played play(Replay replay, int move, String glyph) {
        String number = San.moveNumber(replay.position());
        String san = San.format(replay.position(), move);
        replay.play(move);
        boolean kingMoves = Move.isCastling(move) && Move.castledKing(move) != Move.from(move);
        int to = kingMoves ? Move.castledKing(move) : Move.to(move);
        return new Played(number, san, glyph, Move.from(move), to);
    }

    private static String authorsGlyph(List<Movetext> notes) {
        return notes.stream()
                .map(note -> note instanceof Movetext.Nag nag ? nag.suffix() : "")
                .filter(suffix -> !suffix.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** A comment without its commands, such as the clock; or a variation as running text. */
    private static String text(Movetext note, Replay replay) {
        if (note instanceof Movetext.Comment comment) {
            return COMMAND.matcher(comment.text())
                    .replaceAll("")
                    .replace('\n', ' ')
                    .strip();
        }
        if (!(note instanceof Movetext.Variation variation)) {
            return "";
        }
        Replay branch = replay.branch();
        List<String> words = new ArrayList<>();
        boolean interrupted = true;
        for (Movetext element : variation.line()) {
            if (element instanceof Movetext.Play play) {
                boolean numbered = interrupted || branch.position().sideToMove() == Colour.WHITE;
                Played played = play(branch, play.move(), "");
                words.add(numbered ? played.number() + " " + played.san() : played.san());
            } else {
                words.add(element instanceof Movetext.Nag nag ? nag.suffix() : text(element, branch));
            }
            interrupted = !(element instanceof Movetext.Play);
        }
        words.removeIf(String::isEmpty);
        return "(" + String.join(" ", words) + ")";
    }

    private static Template resource(String name) {
        return Template.load(ReviewPage.class, name);
    }
}
