package robusta.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import robusta.chess.Position;
import robusta.search.job.Limits;
import robusta.search.job.SearchSpec;

/**
 * When a search ends, and which moves it may choose. The first limit reached wins. Start from {@link #NONE}, as in {@code
 * SearchLimits.NONE.withDepth(20)}. Immutable. A number out of range is refused with an {@link
 * IllegalArgumentException}.
 */
public final class SearchLimits {
    /** No limit: the search runs until it is cancelled, or can go no deeper. */
    public static final SearchLimits NONE = new SearchLimits(Limits.NONE, List.of(), List.of());

    final Limits limits;

    private final List<String> included;
    private final List<String> excluded;

    private SearchLimits(Limits limits, List<String> included, List<String> excluded) {
        this.limits = limits;
        this.included = List.copyOf(included);
        this.excluded = List.copyOf(excluded);
    }

    private SearchLimits with(Limits changed) {
        return new SearchLimits(changed, included, excluded);
    }

    /** Ends after this many plies. */
    public SearchLimits withDepth(int plies) {
        return with(limits.withDepth(atLeast(1, plies, "the depth")));
    }

    /** Ends after this many nodes. */
    public SearchLimits withNodes(long nodes) {
        return with(limits.withNodes(atLeast(1, nodes, "the number of nodes")));
    }

    /** Ends after this long. */
    public SearchLimits withTime(Duration time) {
        return with(limits.withMoveMillis(millis(time)));
    }

    /**
     * Lets the engine choose its time, as in a game. Take any delay in sending the move off {@code remaining} first.
     *
     * @param movesToGo the moves until more time is added; 0 for sudden death
     */
    public SearchLimits withClock(Duration remaining, Duration increment, int movesToGo) {
        atLeast(0, movesToGo, "the number of moves to go");
        return with(limits.withClock(new Limits.Clock(millis(remaining), millis(increment), movesToGo)));
    }

    /**
     * Looks for the shortest forced mate within this many moves, with the exact solver. It gives every key,
     * up to the option {@code MultiPV}; {@link Search#provedNoMate} tells a proof from a failure to find one.
     */
    public SearchLimits withMateIn(int moves) {
        atLeast(1, moves, "the length of the mate");
        return with(limits.withMateMoves(moves));
    }

    /** Chooses among these moves alone, in coordinates or SAN. The search refuses one that is not legal. */
    public SearchLimits withOnlyMoves(String... moves) {
        atLeast(1, moves.length, "the number of moves");
        return new SearchLimits(limits, List.of(moves), excluded);
    }

    /** Leaves these moves out. The search refuses one that is not legal, and a choice that leaves no move. */
    public SearchLimits withoutMoves(String... moves) {
        return new SearchLimits(limits, included, List.of(moves));
    }

    /** The moves to choose from; empty for all. */
    List<Integer> rootMoves(Position root) {
        if (included.isEmpty() && excluded.isEmpty()) {
            return List.of();
        }
        List<Integer> moves =
                new ArrayList<>(included.isEmpty() ? SearchSpec.of(root, limits).rootMoves() : parse(root, included));
        moves.removeAll(parse(root, excluded));
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("every move is left out, so there is nothing to search");
        }
        return moves;
    }

    private static List<Integer> parse(Position root, List<String> moves) {
        return moves.stream().map(move -> GameState.parse(root, move)).toList();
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
