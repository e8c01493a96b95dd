package robusta.lab.core;

/** How the {@code ordering} technique sorts moves. */
public enum Order {
    /** By hash move, victim, killers and history, as an engine must. */
    HEURISTIC,
    BEST,
    RANDOM,
    WORST
}
