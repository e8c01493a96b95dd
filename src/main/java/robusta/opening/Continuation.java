package robusta.opening;

/**
 * A move of the opening list.
 *
 * @param popularity at least 1, and roughly in proportion to how often club players choose it in its position
 */
public record Continuation(int move, int popularity) {}
