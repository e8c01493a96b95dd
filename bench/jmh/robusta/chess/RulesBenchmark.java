package robusta.chess;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import robusta.notation.Fen;

/** The rules, on a middlegame with 48 moves, of which 8 are captures. Each call takes the next move in turn. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class RulesBenchmark {
    public static final String KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    private final Position position = Fen.parse(KIWIPETE);
    private final int[] legal = MoveGenerator.legalMoves(position);
    private final int[] buffer = new int[MoveGenerator.MAX_MOVES];
    private int turn;

    private int nextMove() {
        turn = turn + 1 == legal.length ? 0 : turn + 1;
        return legal[turn];
    }

    @Benchmark
    public int generateMoves() {
        return MoveGenerator.all(position, buffer, 0);
    }

    @Benchmark
    public long makeAndUnmake() {
        position.make(nextMove());
        long key = position.key();
        position.unmake();
        return key;
    }

    @Benchmark
    public boolean exchange() {
        return See.atLeast(position, nextMove(), 0);
    }
}
