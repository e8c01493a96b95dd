package robusta.lab;

/** What one search found and cost. The firings are those of the techniques that its plan names. */
public record Result(int value, int move, long nodes, long firings, long nanos) {}
