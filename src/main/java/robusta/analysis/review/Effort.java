package robusta.analysis.review;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.search.job.Limits;

/** How hard each position of a review is searched. The first limit reached counts. */
public record Effort(long nodes, int depth, long millis) {
    public static final Effort DEFAULT = of(Limits.NONE.withNodes(200_000));

    private static final Pattern TEXT =
            Pattern.compile("(?=.)(?:nodes (\\d{1,18}) ?)?(?:depth (\\d{1,3}) ?)?(?:movetime (\\d{1,18}))?");

    public static Effort of(Limits limits) {
        return new Effort(limits.nodes(), limits.depth(), limits.moveMillis());
    }

    /** Reads what {@link #text} wrote. */
    static Optional<Effort> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches()
                ? Optional.of(new Effort(
                        number(parts.group(1), Limits.UNLIMITED),
                        (int) number(parts.group(2), Limits.MAX_DEPTH),
                        number(parts.group(3), Limits.UNLIMITED)))
                : Optional.empty();
    }

    private static long number(String digits, long ifAbsent) {
        return digits == null ? ifAbsent : Long.parseLong(digits);
    }

    String text() {
        return ((nodes < Limits.UNLIMITED ? "nodes " + nodes : "")
                        + (depth < Limits.MAX_DEPTH ? " depth " + depth : "")
                        + (millis < Limits.UNLIMITED ? " movetime " + millis : ""))
                .strip();
    }

    /** Whether no search at this effort can have ended sooner than at the other. */
    boolean covers(Effort other) {
        return nodes >= other.nodes && depth >= other.depth && millis >= other.millis;
    }

    public Limits limits() {
        return halved(0);
    }

    /** The limits of a lesser search. A ply is taken to double the work. */
    Limits halved(int times) {
        return Limits.NONE
                .withNodes(halved(nodes, times))
                .withMoveMillis(halved(millis, times))
                .withDepth(depth == Limits.MAX_DEPTH ? depth : depth - times);
    }

    private static long halved(long limit, int times) {
        return limit == Limits.UNLIMITED ? limit : Math.max(1, limit >> times);
    }
}
