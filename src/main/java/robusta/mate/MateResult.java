package robusta.mate;

import java.util.List;

/**
 * What the {@link MateSolver} found.
 *
 * @param noMateWithin it is proved that there is no mate in this many moves or fewer
 * @param line for {@code MATE}, the shortest mate against the longest defence, ending in mate. Otherwise empty, unless
 *     the stop came while the line of a proved mate was being traced: then its first moves
 */
public record MateResult(Status outcome, int noMateWithin, List<Integer> line, long nodes) {
    public enum Status {
        MATE,
        NO_MATE,
        STOPPED
    }

    public MateResult {
        line = List.copyOf(line);
    }

    /** The length in moves of the shortest mate, or 0 if none was found. */
    public int mateIn() {
        return line.isEmpty() ? 0 : noMateWithin + 1;
    }
}
