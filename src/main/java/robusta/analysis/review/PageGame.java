package robusta.analysis.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import robusta.analysis.Evaluation;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.Movetext;
import robusta.notation.PgnGame;
import robusta.notation.Replay;
import robusta.opening.Opening;

/** A reviewed game as the page's JSON. game.js declares the same types. What is null is left out. */
record PageGame(List<Player> players, List<String> details, String fen, Score start, Line line) {
    /** More than the longest game that the rules allow, and about as much as a browser can lay out. */
    static final int MAX_PLIES = 20_000;

    record Player(String name, String rating, Double accuracy, List<Long> faults) {}

    /** {@code chances} are White's. */
    record Score(String text, long chances) {}

    record Line(String comment, List<Step> steps) {}

    /** Only the main line has scores and advice. */
    record Step(
            String move,
            List<Integer> glyphs,
            String comment,
            Double clock,
            List<Line> lines,
            Score score,
            Advice advice) {}

    /** Only a puzzle has the legal moves, and the answers among them. */
    record Advice(
            String verdict,
            String reason,
            List<String> better,
            List<String> reply,
            List<String> legal,
            List<String> answers) {}

    static PageGame of(GameReview review, List<Puzzle> puzzles) {
        PgnGame game = review.game();
        List<String> details = Stream.concat(
                        Stream.of("Event", "Site", "Date").flatMap(tag -> review.known(tag).stream()),
                        Opening.of(game).map(Opening::title).stream())
                .toList();
        Map<Integer, Puzzle> byPly = puzzles.stream().collect(Collectors.toMap(Puzzle::ply, Function.identity()));
        return new PageGame(
                List.of(player(review, Colour.WHITE), player(review, Colour.BLACK)),
                details,
                Fen.format(game.start()),
                score(review.evaluation(0)),
                line(game.movetext(), new Replay(game.start()), review, byPly));
    }

    private static Player player(GameReview review, int colour) {
        return new Player(
                review.player(colour),
                review.known(Colour.name(colour) + "Elo")
                        .filter(elo -> elo.matches("\\d+"))
                        .orElse(""),
                review.accuracy(colour).stream().boxed().findAny().orElse(null),
                Verdict.FAULTS.stream()
                        .map(verdict -> review.count(colour, verdict))
                        .toList());
    }

    private static Score score(Evaluation evaluation) {
        return new Score(
                evaluation.signed(),
                Math.round(Outlook.of(evaluation, Colour.WHITE).chances()));
    }

    /** The review is null in a variation. */
    private static Line line(List<Movetext> text, Replay replay, GameReview review, Map<Integer, Puzzle> puzzles) {
        List<Step> steps = new ArrayList<>();
        for (AnnotatedMove move : AnnotatedMove.allOf(text)) {
            int ply = steps.size();
            if (ply == MAX_PLIES) {
                break;
            }
            int played = move.play().move();
            String code = MoveCode.of(replay.position(), played);
            Advice advice = review == null
                    ? null
                    : review.note(ply)
                            .map(note -> advice(note, replay.position(), played, puzzles.get(ply)))
                            .orElse(null);
            replay.play(played);
            steps.add(new Step(
                    code,
                    unlessEmpty(move.glyphs().map(Movetext.Nag::number).toList()),
                    unlessEmpty(move.prose()),
                    move.secondsLeft().stream().boxed().findAny().orElse(null),
                    unlessEmpty(move.variations()
                            .map(variation -> line(variation.line(), replay.branch(), null, puzzles))
                            .toList()),
                    review == null ? null : score(review.evaluation(ply + 1)),
                    advice));
        }
        return new Line(unlessEmpty(AnnotatedMove.prose(AnnotatedMove.introduction(text))), steps);
    }

    private static Advice advice(Note note, Position position, int played, Puzzle puzzle) {
        Position after = new Replay(position).position();
        after.make(played);
        return new Advice(
                note.verdict().name().toLowerCase(Locale.ROOT),
                note.reason(),
                MoveCode.ofLine(position, note.better()),
                MoveCode.ofLine(after, note.reply()),
                puzzle == null
                        ? null
                        : codes(
                                position,
                                Arrays.stream(MoveGenerator.legalMoves(position))
                                        .boxed()),
                puzzle == null ? null : codes(position, puzzle.answers().stream()));
    }

    private static List<String> codes(Position position, Stream<Integer> moves) {
        return moves.map(move -> MoveCode.of(position, move)).toList();
    }

    private static String unlessEmpty(String text) {
        return text.isEmpty() ? null : text;
    }

    private static <T> List<T> unlessEmpty(List<T> list) {
        return list.isEmpty() ? null : list;
    }
}
