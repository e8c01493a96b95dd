package robusta.lab.core;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.score.Score;

/**
 * Chess on the engine's board and evaluation. Only mate and stalemate end it. Repetition and the fifty-move rule would
 * make a value depend on the path to a position, and then no hash table could be exact.
 */
public final class ChessGame implements Game, AutoCloseable {
    /** Lends out games, since an evaluator is too large to allocate for each parallel task. Thread-safe. */
    public static final class Pool {
        private final Queue<ChessGame> idle = new ConcurrentLinkedQueue<>();
        private final Supplier<Evaluator> evaluators;

        public Pool(Supplier<Evaluator> evaluators) {
            this.evaluators = evaluators;
        }

        public ChessGame borrow(Position start) {
            ChessGame spare = idle.poll();
            ChessGame game = spare == null ? new ChessGame(this) : spare;
            game.position.copyFrom(start);
            game.evaluator.reset(game.position);
            return game;
        }
    }

    private final Position position = new Position();
    private final Pool pool;
    private final Evaluator evaluator;

    private ChessGame(Pool pool) {
        this.pool = pool;
        this.evaluator = pool.evaluators.get();
    }

    public Position position() {
        return position;
    }

    /** The same position, for another thread. */
    ChessGame copy() {
        return pool.borrow(position);
    }

    @Override
    public int outcome(int ply) {
        if (MoveGenerator.count(position) > 0) {
            return Score.NONE;
        }
        return position.inCheck() ? Score.matedIn(ply) : Score.DRAW;
    }

    @Override
    public int[] moves() {
        return MoveGenerator.legalMoves(position);
    }

    @Override
    public void make(int move) {
        if (move == Move.NONE) {
            position.makeNull();
        } else {
            evaluator.push(position, move);
            position.make(move);
        }
    }

    @Override
    public void unmake(int move) {
        position.unmake();
        if (move != Move.NONE) {
            evaluator.pop();
        }
    }

    @Override
    public int evaluate() {
        return Score.clampEvaluation(evaluator.evaluate(position));
    }

    @Override
    public long key() {
        return position.key();
    }

    /** Gives the game back to its pool. */
    @Override
    public void close() {
        pool.idle.add(this);
    }
}
