package robusta.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import robusta.chess.Draws;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.engine.Attention.LastMove;
import robusta.nnue.Evaluator;
import robusta.score.Score;
import robusta.search.job.SearchJob;

/**
 * Chooses one move as a club player does: a short look ahead, and then the exchanges, among the moves that it happens
 * to notice. The engine's own search cannot serve, since it finds every capture and every mate in one with any budget.
 */
final class Amateur {
    private static final int LONGEST_LINE = 16;

    private record Candidate(int move, int value) {}

    private final SearchJob job;
    private final Position position;
    private final Level level;
    private final Evaluator evaluator;
    private final Dice dice;

    Amateur(SearchJob job, Level level, Evaluator evaluator, Dice dice) {
        this.job = job;
        this.position = job.spec().root().copy();
        this.level = level;
        this.evaluator = evaluator;
        this.dice = dice;
    }

    /** As many root moves as the job has lines, in its order of preference. There must be a legal move. */
    List<Integer> favourites() {
        evaluator.reset(position);
        LastMove last = LastMove.before(position);
        List<Integer> overlooked = new ArrayList<>(job.spec().rootMoves());
        List<Integer> moves = new ArrayList<>(overlooked);
        moves.removeIf(move -> !notices(move, last, 0));
        if (moves.isEmpty()) {
            moves.addAll(overlooked);
        }
        overlooked.removeAll(moves);
        int sight = Math.min(level.sightPlies(), job.spec().limits().depth());
        for (int depth = 1; depth <= sight; depth++) {
            rank(moves, depth);
            job.stopRule().noteIteration(false);
        }
        moves.addAll(overlooked);
        return moves.subList(0, job.spec().lineCount());
    }

    /** Brings the best moves to the front. If it is cut short, those that it has weighed come first. */
    private void rank(List<Integer> moves, int depth) {
        List<Candidate> weighed = new ArrayList<>();
        int best = -Score.INFINITE;
        for (int move : moves) {
            int bias = Habits.appeal(position, move, level.misjudgement())
                    + dice.error(position.key(), move, level.misjudgement());
            int toBeat = job.spec().lineCount() > 1 ? -Score.INFINITE : Score.isDecisive(best) ? best : best - bias;
            int value = valueOf(move, toBeat, Score.INFINITE, depth, 0);
            if (job.stopRule().mustStop()) {
                break;
            }
            weighed.add(new Candidate(move, Score.isDecisive(value) ? value : value + bias));
            best = Math.max(best, weighed.get(weighed.size() - 1).value());
        }
        weighed.sort(Comparator.comparingInt(Candidate::value).reversed());
        for (int i = 0; i < weighed.size(); i++) {
            moves.set(i, weighed.get(i).move());
        }
    }

    private int valueOf(int move, int alpha, int beta, int depth, int ply) {
        evaluator.push(position, move);
        position.make(move);
        job.totals().addNodes(1);
        int value = -search(-beta, -alpha, depth - 1, ply + 1, LastMove.of(move));
        position.unmake();
        evaluator.pop();
        return value;
    }

    private int search(int alpha, int beta, int depth, int ply, LastMove last) {
        if (MoveGenerator.count(position) == 0) {
            return position.inCheck() ? Score.matedIn(ply) : Score.DRAW;
        }
        if (Draws.isDraw(position, ply) || job.stopRule().mustStop()) {
            return Score.DRAW;
        }
        if (ply == LONGEST_LINE) {
            return judge();
        }
        boolean onlyExchanges = depth <= 0 && !position.inCheck();
        int best = onlyExchanges ? judge() : -Score.INFINITE;
        if (best >= beta) {
            return best;
        }
        int[] moves = MoveGenerator.legalMoves(position);
        for (int i = 0; i < moves.length && best < beta; i++) {
            int move = takeGreediest(moves, i);
            if (onlyExchanges && !Move.isNoisy(move)) {
                break;
            }
            if (notices(move, last, ply) && (!onlyExchanges || See.atLeast(position, move, 0))) {
                best = Math.max(best, valueOf(move, Math.max(alpha, best), beta, depth, ply));
            }
        }
        return best == -Score.INFINITE ? judge() : best; // having noticed no move, one assumes that some will do
    }

    /** Swaps the move that takes most, from {@code next} on, to that place. */
    private int takeGreediest(int[] moves, int next) {
        int greediest = next;
        for (int i = next + 1; i < moves.length; i++) {
            if (Move.isNoisy(moves[i]) && greed(moves[i]) > greed(moves[greediest])) {
                greediest = i;
            }
        }
        int move = moves[greediest];
        moves[greediest] = moves[next];
        return move;
    }

    private int greed(int move) {
        return Move.isNoisy(move) ? See.gain(position, move) - Piece.type(position.pieceAt(Move.from(move))) : 0;
    }

    private boolean notices(int move, LastMove last, int ply) {
        double obscurity = Attention.obscurity(position, move, last, ply);
        return dice.draw(position.key(), move) < StrictMath.pow(1 - level.carelessness(), obscurity);
    }

    /** Half the network's opinion and half a count of the men, which still matters when the game is decided. */
    private int judge() {
        int material = See.materialLead(position, position.sideToMove());
        return Score.clampEvaluation(evaluator.evaluate(position) + 2 * material) / 2;
    }
}
