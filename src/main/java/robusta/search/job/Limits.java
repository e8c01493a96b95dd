package robusta.search.job;

import robusta.score.Score;

/**
 * When a search ends: the first limit reached wins. Start from {@link #NONE}.
 *
 * @param softNodes no iteration starts after this many nodes, but none is cut short
 * @param mateMoves end on finding a mate in this many moves; 0 for no such limit
 * @param clock the mover's clock, or null
 */
public record Limits(int depth, long nodes, long softNodes, long moveMillis, int mateMoves, Clock clock) {
    public static final long UNLIMITED = Long.MAX_VALUE;
    public static final int MAX_DEPTH = Score.MAX_PLY - 5;
    public static final Limits NONE = new Limits(MAX_DEPTH, UNLIMITED, UNLIMITED, UNLIMITED, 0, null);

    /** The mover's time, with the delay of sending a move already taken off. {@code movesToGo} is 0 in sudden death. */
    public record Clock(long remainingMillis, long incrementMillis, int movesToGo) {}

    public Limits withDepth(long plies) {
        return new Limits(
                (int) Math.max(1, Math.min(plies, MAX_DEPTH)), nodes, softNodes, moveMillis, mateMoves, clock);
    }

    public Limits withNodes(long count) {
        return new Limits(depth, count, softNodes, moveMillis, mateMoves, clock);
    }

    public Limits withSoftNodes(long count) {
        return new Limits(depth, nodes, count, moveMillis, mateMoves, clock);
    }

    public Limits withMoveMillis(long millis) {
        return new Limits(depth, nodes, softNodes, millis, mateMoves, clock);
    }

    public Limits withMateMoves(int moves) {
        return new Limits(depth, nodes, softNodes, moveMillis, moves, clock);
    }

    public Limits withClock(Clock moverClock) {
        return new Limits(depth, nodes, softNodes, moveMillis, mateMoves, moverClock);
    }
}
