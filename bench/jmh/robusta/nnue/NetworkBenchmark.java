package robusta.nnue;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import robusta.Timed;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.chess.RulesBenchmark;
import robusta.notation.Fen;

/** The shipped network in a crowded middlegame, from cache. */
public class NetworkBenchmark extends Timed {
    @Param({"vector", "scalar"})
    public String kernelName;

    private final Position position = Fen.parse(RulesBenchmark.KIWIPETE);
    private final int[] moves = MoveGenerator.legalMoves(position);
    private Evaluator evaluator;
    private int turn;

    @Setup
    public void chooseKernel() {
        evaluator = NetworkFile.shipped().evaluator(kernelName.equals("vector") ? Kernels.best() : Kernels.scalar());
        evaluator.reset(position);
    }

    /** Each legal move in turn: made, evaluated and taken back. */
    @Benchmark
    public int evaluateAfterMove() {
        turn = (turn + 1) % moves.length;
        evaluator.push(position, moves[turn]);
        position.make(moves[turn]);
        int value = evaluator.evaluate(position);
        position.unmake();
        evaluator.pop();
        return value;
    }

    /** The layers after the accumulators, which are up to date. */
    @Benchmark
    public int laterLayers() {
        return evaluator.evaluate(position);
    }
}
