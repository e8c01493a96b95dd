package robusta.search.hash;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import robusta.Timed;
import robusta.score.Bound;

/** Probes that hit, all over the table. Each key depends on the last result, so that misses cannot overlap, as in a search. */
public class TableBenchmark extends Timed {
    @Param({"1", "64"})
    public int megabytes;

    private TranspositionTable table;
    private int keys;
    private int turn;

    @Setup
    public void fill() {
        table = new TranspositionTable(megabytes);
        keys = megabytes << 15;
        for (int i = 0; i < keys; i++) {
            table.store(key(i), HashEntry.of(1, 0, 0, 1, Bound.LOWER, false));
        }
    }

    private static long key(int number) {
        return (number + 1) * 0x9E3779B97F4A7C15L;
    }

    @Benchmark
    public int probe() {
        turn = (turn + 1 + HashEntry.score(table.probe(key(turn)))) & (keys - 1);
        return turn;
    }
}
