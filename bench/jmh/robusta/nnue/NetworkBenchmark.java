package robusta.nnue;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import robusta.Timed;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.chess.RulesBenchmark;
import robusta.notation.Fen;

/** The shipped network's arithmetic, from cache. */
public class NetworkBenchmark extends Timed {
    @Param({"vector", "scalar"})
    public String kernelName;

    private final Network network = NetworkFile.shipped();
    private final int width = network.shape().width();
    private final short[] sums = Aligned.shorts((2 + RefreshCache.entries(network.shape())) * width);
    private final Position[] boards = {Fen.parse(Fen.START), Fen.parse(RulesBenchmark.KIWIPETE)};
    private final int view = network.shape().view(Colour.WHITE, boards[0].kingSquare(Colour.WHITE));
    private Kernel kernel;
    private RefreshCache cache;
    private int turn;

    @Setup
    public void chooseKernel() {
        kernel = kernelName.equals("vector") ? Kernels.best() : Kernels.scalar();
        cache = new RefreshCache(network, kernel, sums, at(2));
    }

    private int at(int index) {
        return Aligned.SHORTS + index * width;
    }

    /** One view after a quiet move. */
    @Benchmark
    public void update() {
        kernel.addSub(sums, at(1), at(0), network.weights(), at(20), at(12), width);
    }

    /** One view, from a cached board on which half the pieces stand elsewhere. */
    @Benchmark
    public int refresh() {
        return cache.sumsFor(boards[turn ^= 1], view);
    }

    @Benchmark
    public int outputLayer() {
        return kernel.output(sums, at(0), network.weights(), network.outputRow(0, Colour.WHITE), 2 * width);
    }
}
