package robusta.training.fit;

import robusta.training.data.Dataset;

/**
 * The settings of a training run. The learning rate rises briefly to {@code rate}, then falls in a line to zero.
 *
 * @param resultWeight how much of a target is the game's result rather than the label
 */
public record Schedule(long samples, int batchSize, float rate, float decay, float resultWeight, long seed) {
    /** Batch sizes are multiples of this. */
    public static final int BATCH_STEP = Dataset.BLOCK;

    private static final double WARM_UP_SHARE = 0.02;

    public long steps() {
        return (samples + batchSize - 1) / batchSize;
    }

    Stride strideAt(long step) {
        double rising = (step + 1) / (WARM_UP_SHARE * steps());
        double now = rate * Math.min(rising, 1 - step / (double) steps());
        return new Stride(Weights.unbiased(now, step), (float) (1 - now * decay));
    }
}
