package robusta.nnue;

/** The work on the layers of a {@link Snapshot}. */
public interface BoardKernel {
    /** Fills the sliders' layers, each with the {@code targets} that they hit in its direction. */
    void castRays(Snapshot board, long targets);

    /** A bit for each layer that lost or gained a square, or holds one whose piece was replaced. */
    long changedLayers(long[] before, long[] after, long replaced);
}
