package robusta.nnue;

import java.nio.ShortBuffer;

/** A quantised network, immutable and shared by all threads. */
public sealed interface Network permits PieceNetwork, ThreatNetwork {
    Shape shape();

    /** The evaluation that an output of 1.0 stands for. */
    int scale();

    /** The hidden rows, then the weights of the layer that reads their sums. */
    ShortBuffer weightBuffer();

    /** A new evaluator, for one thread. */
    Evaluator evaluator(Kernel kernel);

    default Evaluator evaluator() {
        return evaluator(Kernels.best());
    }
}
