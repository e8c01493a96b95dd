package robusta.analysis.review;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import robusta.analysis.Evaluation;
import robusta.chess.Draws;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.PgnGame;
import robusta.notation.Replay;
import robusta.score.Score;

/** Searches every position of one game's main line, and has the coach look at every move. */
final class Reviewer {
    /** A longer game is reviewed in stretches, so that no position's history outgrows the heap. */
    private static final int STRETCH_PLIES = 1000;

    private final Oracle oracle;
    private final DoubleConsumer progress;
    private final int[] moves;
    private final Evaluation[] evaluations;
    private final Map<Integer, Note> notes = new HashMap<>();

    /** By ply, for the current stretch. */
    private final Map<Integer, Choice> bestLines = new HashMap<>();

    private Reviewer(int[] moves, Oracle oracle, DoubleConsumer progress) {
        this.oracle = oracle;
        this.progress = progress;
        this.moves = moves;
        this.evaluations = new Evaluation[moves.length + 1];
    }

    /** {@code progress} is told the share of the game that is done. */
    static Findings review(PgnGame game, Oracle oracle, Effort effort, DoubleConsumer progress) {
        Reviewer reviewer = new Reviewer(game.moves(), oracle, progress);
        reviewer.reviewFrom(new Replay(game.start()));
        return new Findings(effort, Arrays.asList(reviewer.evaluations), reviewer.notes);
    }

    private void reviewFrom(Replay replay) {
        int start = 0;
        do {
            int end = Math.min(start + STRETCH_PLIES, moves.length);
            Position position = replay.position().copy();
            for (int ply = start; ply < end; ply++) {
                Replay.make(position, moves[ply]);
                replay.play(moves[ply]);
            }
            reviewBackwards(position, start, end);
            start = end;
        } while (start < moves.length);
    }

    /** Last move first, so that each search finds in the hash table what the game went on to show. */
    private void reviewBackwards(Position position, int start, int end) {
        bestLines.clear();
        review(position, end, end);
        for (int ply = end - 1; ply >= start; ply--) {
            progress.accept((start + end - ply) / (double) evaluations.length);
            position.unmake();
            review(position, ply, end);
            if (notes.containsKey(ply) && notes.get(ply).verdict() == Verdict.INACCURACY) {
                lookAgain(position, ply, end);
            }
        }
    }

    /** So small a loss may be the search's own error. The hash table lets second searches go deeper. */
    private void lookAgain(Position position, int ply, int end) {
        Replay.make(position, moves[ply]);
        review(position, ply + 1, end);
        position.unmake();
        review(position, ply, end);
    }

    private void review(Position position, int ply, int end) {
        Choice best = ply == end ? bestAtEnd(position, end) : judgeMove(position, ply);
        bestLines.put(ply, best);
        evaluations[ply] = Evaluation.of(best.score(), position);
    }

    /** A draw that could have been claimed counts only at the game's end: earlier, the players chose to go on. */
    private Choice bestAtEnd(Position position, int end) {
        boolean drawn = end == moves.length && Draws.isDraw(position) && !MoveGenerator.isCheckmate(position);
        return drawn ? new Choice(Score.DRAW, List.of()) : oracle.best(position, 0);
    }

    /** Returns the best line of the position. */
    private Choice judgeMove(Position position, int ply) {
        Choice found = oracle.best(position, 0);
        if (moves[ply] == Move.NONE) {
            return found;
        }
        Choice played = bestLines.get(ply + 1).after(moves[ply]);
        // The player may have seen more than the search did.
        Choice best = played.score() > found.score() ? played : found;
        Outlook after = Outlook.of(evaluations[ply + 1], position.sideToMove());
        Turn turn = reconsider(new Turn(position, ply == 0 ? Move.NONE : moves[ply - 1], best, played, after));
        Coach.consider(turn, oracle).ifPresentOrElse(note -> notes.put(ply, note), () -> notes.remove(ply));
        return turn.best();
    }

    /** If the search chose the move that was played, and the sequel refutes it, the best move is yet to be found. */
    private Turn reconsider(Turn turn) {
        Choice played = turn.played();
        if (played.move() != turn.best().move() || Verdict.of(turn.before(), turn.after()) == Verdict.UNMARKED) {
            return turn;
        }
        List<Integer> others = turn.otherMoves();
        Choice other = others.isEmpty() ? played : oracle.search(turn.position(), others, 1);
        Choice best = other.score() > played.score() ? other : played;
        return new Turn(turn.position(), turn.previousMove(), best, played, turn.after());
    }
}
