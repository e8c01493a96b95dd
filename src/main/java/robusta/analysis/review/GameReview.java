package robusta.analysis.review;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import robusta.analysis.Evaluation;
import robusta.chess.Colour;
import robusta.chess.Draws;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.PgnGame;
import robusta.notation.Replay;
import robusta.score.Score;
import robusta.search.job.Line;

/** What the engine makes of a game's main line. A ply counts from 0, and names a move and the position before it. */
final class GameReview {
    /** A move that lost too much, and the line to play instead. */
    record Fault(Verdict verdict, int colour, List<Integer> betterLine) {}

    /** A line, and its score for the side to move. */
    private record Choice(int score, List<Integer> line) {
        /** The same line one ply earlier, beginning with the move that led to it. */
        Choice after(int move) {
            int furtherOff = Score.isDecisive(score) ? Integer.signum(score) : 0;
            Stream<Integer> longer = Stream.concat(Stream.of(move), line.stream());
            return new Choice(
                    furtherOff - score, longer.limit(BETTER_LINE_PLIES).toList());
        }
    }

    private static final int BETTER_LINE_PLIES = 8;

    /** A longer game is reviewed in stretches, so that no position's history outgrows the heap. */
    private static final int STRETCH_PLIES = 1000;

    /** Sets the scale of accuracy: one game-losing move in forty otherwise perfect ones gives 73. */
    private static final double ACCURACY_DECAY = 4;

    private final PgnGame game;
    private final Function<Position, Line> search;
    private final int[] moves;
    private final Evaluation[] evaluations;
    private final Map<Integer, Fault> faults = new HashMap<>();
    private final double[] squaredLosses = new double[2];
    private final int[] movesJudged = new int[2];

    private GameReview(PgnGame game, Function<Position, Line> search) {
        this.game = game;
        this.search = search;
        this.moves = game.moves();
        this.evaluations = new Evaluation[moves.length + 1];
    }

    /** Asks for the best line in each position of the game that has a legal move. */
    static GameReview of(PgnGame game, Function<Position, Line> search) {
        GameReview review = new GameReview(game, search);
        Replay replay = new Replay(game.start());
        int start = 0;
        do {
            int end = Math.min(start + STRETCH_PLIES, review.moves.length);
            Position position = replay.position().copy();
            for (int ply = start; ply < end; ply++) {
                Replay.make(position, review.moves[ply]);
                replay.play(review.moves[ply]);
            }
            review.reviewBackwards(position, start, end);
            start = end;
        } while (start < review.moves.length);
        return review;
    }

    /** Last move first, so that each search finds in the hash table what the game went on to show. */
    private void reviewBackwards(Position position, int start, int end) {
        Choice best = choose(position, end == moves.length);
        evaluations[end] = Evaluation.of(best.score(), position);
        for (int ply = end - 1; ply >= start; ply--) {
            position.unmake();
            Choice played = best.after(moves[ply]);
            best = choose(position, false);
            boolean passed = moves[ply] == Move.NONE;
            if (!passed && played.score() > best.score()) { // the player saw more than the search did
                best = played;
            }
            evaluations[ply] = Evaluation.of(best.score(), position);
            if (!passed) {
                judge(ply, position.sideToMove(), best.line());
            }
        }
    }

    private Choice choose(Position position, boolean last) {
        if (MoveGenerator.count(position) == 0) {
            return new Choice(position.inCheck() ? Score.matedIn(0) : Score.DRAW, List.of());
        }
        // A draw that could have been claimed counts only at the end: earlier, the players chose to go on.
        if (last && Draws.isDraw(position)) {
            return new Choice(Score.DRAW, List.of());
        }
        Line best = search.apply(position);
        return new Choice(
                best.score(), best.moves().stream().limit(BETTER_LINE_PLIES).toList());
    }

    private void judge(int ply, int colour, List<Integer> bestLine) {
        double drop =
                evaluation(ply).expectedScore(colour) - evaluation(ply + 1).expectedScore(colour);
        // After the engine's own choice, a drop is only the next search seeing further.
        double loss = moves[ply] == bestLine.get(0) ? 0 : Math.max(0, drop);
        squaredLosses[colour] += loss * loss;
        movesJudged[colour]++;
        Verdict.of(loss).ifPresent(verdict -> faults.put(ply, new Fault(verdict, colour, bestLine)));
    }

    PgnGame game() {
        return game;
    }

    /** There is one more of these than there are moves. */
    Evaluation evaluation(int ply) {
        return evaluations[ply];
    }

    Optional<Fault> fault(int ply) {
        return Optional.ofNullable(faults.get(ply));
    }

    long count(int colour, Verdict verdict) {
        return faults.values().stream()
                .filter(fault -> fault.colour() == colour && fault.verdict() == verdict)
                .count();
    }

    /** From 0 to 100, to one decimal. Empty for a player who made no move. */
    OptionalDouble accuracy(int colour) {
        if (movesJudged[colour] == 0) {
            return OptionalDouble.empty();
        }
        double typicalLoss = Math.sqrt(squaredLosses[colour] / movesJudged[colour]);
        return OptionalDouble.of(Math.round(1000 * Math.exp(-ACCURACY_DECAY * typicalLoss)) / 10.0);
    }

    /** The name in the game's tags, or else the colour. */
    String player(int colour) {
        return game.tag(Colour.name(colour))
                .filter(name -> !name.isBlank() && !name.equals("?"))
                .orElse(Colour.name(colour));
    }
}
