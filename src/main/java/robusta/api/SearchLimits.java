package robusta.api;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import robusta.search.job.Limits;

/**
 * When a search ends: the first limit reached wins. Start from {@link #NONE}, as in {@code
 * SearchLimits.NONE.withDepth(20)}. Immutable. A number out of range is refused with an {@link
 * IllegalArgumentException}.
 */
public final class SearchLimits {
    /** No limit: the search runs until it is cancelled, or can go no deeper. */
    public static final SearchLimits NONE = new SearchLimits(Limits.NONE);

    final Limits limits;

    private SearchLimits(Limits limits) {
        this.limits = limits;
    }

    /** Ends after this many plies. */
    public SearchLimits withDepth(int plies) {
        return new SearchLimits(limits.withDepth(atLeast(1, plies, "the depth")));
    }

    /** Ends after this many nodes. */
    public SearchLimits withNodes(long nodes) {
        return new SearchLimits(limits.withNodes(atLeast(1, nodes, "the number of nodes")));
    }

    /** Ends after this long. */
    public SearchLimits withTime(Duration time) {
        return new SearchLimits(limits.withMoveMillis(millis(time)));
    }

    /**
     * Lets the engine choose its time, as in a game. Take any delay in sending the move off {@code remaining} first.
     *
     * @param movesToGo the moves until more time is added; 0 for sudden death
     */
    public SearchLimits withClock(Duration remaining, Duration increment, int movesToGo) {
        atLeast(0, movesToGo, "the number of moves to go");
        return new SearchLimits(limits.withClock(new Limits.Clock(millis(remaining), millis(increment), movesToGo)));
    }

    /** Looks for the shortest forced mate within this many moves, with the exact solver. */
    public SearchLimits withMateIn(int moves) {
        atLeast(1, moves, "the length of the mate");
        return new SearchLimits(limits.withMateMoves(moves));
    }

    private static long millis(Duration time) {
        return Math.max(0, TimeUnit.MILLISECONDS.convert(time));
    }

    private static long atLeast(long least, long value, String name) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
        }
        return value;
    }
}
