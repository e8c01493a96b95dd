package robusta.mate;

import java.util.List;

/**
 * What the {@link MateSolver} found.
 *
 * @param outcome {@code STOPPED} if the question is open: there may then be more keys than those listed
 * @param noMateWithin it is proved that there is no mate in this many moves or fewer
 * @param keys the first moves that are proved to mate, quickest first
 */
public record MateResult(Status outcome, int noMateWithin, List<Key> keys, long nodes) {
    public enum Status {
        MATE,
        NO_MATE,
        STOPPED
    }

    /**
     * A first move that mates in {@code mateIn} moves, and no fewer.
     *
     * @param line the key, then the quickest mate against the longest defence; cut short if the stop came while it was
     *     being traced
     */
    public record Key(int mateIn, List<Integer> line) {
        public Key {
            line = List.copyOf(line);
        }

        public int move() {
            return line.get(0);
        }
    }

    public MateResult {
        keys = List.copyOf(keys);
    }

    /** The length in moves of the shortest mate, or 0 if none was found. */
    public int mateIn() {
        return keys.isEmpty() ? 0 : keys.get(0).mateIn();
    }

    /** The line of the shortest mate; empty if none was found. */
    public List<Integer> line() {
        return keys.isEmpty() ? List.of() : keys.get(0).line();
    }
}
