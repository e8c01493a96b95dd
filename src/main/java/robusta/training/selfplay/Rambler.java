package robusta.training.selfplay;

import java.util.Random;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.nnue.Evaluator;
import robusta.score.Score;
import robusta.training.data.Quiet;

/**
 * Plays with almost no search: it takes the best of a few random moves, and offers the teacher the positions that they
 * lead to. A search's leaves are so alike that a network learns their games by heart; this plays several times as many.
 */
final class Rambler implements Player {
    private static final int MAX_PLIES = 200;
    private static final int MAX_CAPTURES = 6;

    // Such play trades quickly, and small endings would crowd out the rest: they last this many plies on average.
    private static final int SMALL_ENDING_MEN = 9;
    private static final int SMALL_ENDING_PLIES = 10;

    /** It looks on until it finds a move that loses no more than this. */
    private static final int SLACK = 80;

    /** Each game draws a lead up to this, beyond which the leader grows careless. That keeps the game worth learning. */
    private static final int MAX_CAREFUL_LEAD = 800;

    private final Datagen.Settings settings;
    private final Labeller labeller;
    private final Random random;
    private final Evaluator evaluator;
    private final Quiet quiet = new Quiet();
    private final int[] moves = new int[(MAX_CAPTURES + 1) * MoveGenerator.MAX_MOVES];

    private Position position;
    private int carefulLead;
    private int untilOffer;

    /** For the side to move. */
    private int lead;

    Rambler(Datagen.Settings settings, Labeller labeller, Random random) {
        this.settings = settings;
        this.labeller = labeller;
        this.random = random;
        evaluator =
                settings.player() == null ? labeller.teacher : settings.player().evaluator();
    }

    @Override
    public void playGame() {
        position = settings.starts().next(random);
        evaluator.reset(position);
        carefulLead = SLACK + random.nextInt(MAX_CAREFUL_LEAD);
        lead = evaluator.evaluate(position);
        for (int ply = 0; ply < MAX_PLIES && Math.min(ply, position.halfmoveClock()) < SHUFFLING_PLIES; ply++) {
            int move = chooseMove();
            boolean givesUp = position.pieceCount() <= SMALL_ENDING_MEN && random.nextInt(SMALL_ENDING_PLIES) == 0;
            if (move == Move.NONE || givesUp || position.hasDeadMaterial()) {
                return;
            }
            evaluator.push(position, move);
            position.make(move);
        }
    }

    private int chooseMove() {
        int count = MoveGenerator.all(position, moves, 0);
        int tries = lead > carefulLead ? 1 : settings.tries();
        int enough = Math.min(lead, carefulLead) - SLACK;
        int best = -Score.INFINITE;
        int bestMove = Move.NONE;
        for (int left = count; left > 0; left--) {
            int drawn = random.nextInt(left);
            int move = moves[drawn];
            moves[drawn] = moves[left - 1];
            boolean looksOn = count - left < tries || best < enough;
            if (looksOn || (Move.isNoisy(move) && See.atLeast(position, move, 1))) {
                int score = after(move, best, Score.INFINITE, 0);
                bestMove = score > best ? move : bestMove;
                best = Math.max(best, score);
            }
        }
        lead = -best;
        return bestMove;
    }

    private int after(int move, int alpha, int beta, int captures) {
        evaluator.push(position, move);
        position.make(move);
        if (captures == 0 && --untilOffer < 0 && quiet.holds(position)) {
            untilOffer = random.nextInt(2 * settings.leafGap() + 1);
            labeller.offer(position);
        }
        int score = -settle(-beta, -alpha, captures + 1);
        position.unmake();
        evaluator.pop();
        return score;
    }

    /** The value once the captures that win material have been made. */
    private int settle(int alpha, int beta, int captures) {
        int best = Score.clampEvaluation(evaluator.evaluate(position));
        if (best >= beta || captures > MAX_CAPTURES) {
            return best;
        }
        int first = captures * MoveGenerator.MAX_MOVES;
        int end = MoveGenerator.noisy(position, moves, first);
        for (int i = first; i < end && best < beta; i++) {
            if (See.atLeast(position, moves[i], 1)) {
                best = Math.max(best, after(moves[i], Math.max(alpha, best), beta, captures));
            }
        }
        return best;
    }
}
