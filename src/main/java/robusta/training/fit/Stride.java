package robusta.training.fit;

/** How weights move in one step: the learning rate, and the share that weight decay leaves. */
record Stride(float rate, float retained) {}
