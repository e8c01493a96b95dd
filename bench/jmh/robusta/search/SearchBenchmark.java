package robusta.search;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;
import robusta.Timed;
import robusta.chess.Position;
import robusta.chess.RulesBenchmark;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchJob;

/** A search to depth 14, with the clearing of its 1 MB table. */
@Warmup(iterations = 4, time = 1)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SearchBenchmark extends Timed {
    private final Position position = Fen.parse(RulesBenchmark.KIWIPETE);
    private final TranspositionTable table = new TranspositionTable(1);
    private final Searcher searcher = new Searcher(NetworkFile.shipped().evaluator(), table);

    @Benchmark
    public List<Line> fixedDepth() {
        table.clear();
        searcher.clear();
        return searcher.search(new SearchJob(position, Limits.NONE.withDepth(14)));
    }
}
