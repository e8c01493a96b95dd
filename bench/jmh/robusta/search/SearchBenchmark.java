package robusta.search;

import java.util.List;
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
import robusta.chess.Position;
import robusta.chess.RulesBenchmark;
import robusta.nnue.NetworkEvaluator;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;

/** A search to depth 14, with the clearing of its 1 MB table. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SearchBenchmark {
    private final Position position = Fen.parse(RulesBenchmark.KIWIPETE);
    private final TranspositionTable table = new TranspositionTable(1);
    private final Searcher searcher = new Searcher(new NetworkEvaluator(NetworkFile.shipped()), table);

    @Benchmark
    public List<Line> fixedDepth() {
        table.clear();
        searcher.clear();
        return searcher.search(new SearchJob(position, Limits.NONE.withDepth(14)));
    }
}
