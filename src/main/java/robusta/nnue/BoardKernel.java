package robusta.nnue;

/** The work on the layers of a {@link Snapshot}. */
public interface BoardKernel {
    /** Fills the sliders' layers, each with the {@code targets} that they hit in its direction. */
    void castRays(Snapshot board, long targets);

    /** A bit for each layer of {@code own} with a square that {@code others} lacks, or whose piece was replaced. */
    long missingLayers(long[] own, long[] others, long replaced);
}
