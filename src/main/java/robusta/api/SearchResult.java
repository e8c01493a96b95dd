package robusta.api;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import robusta.chess.Position;
import robusta.search.job.SearchReport;

/**
 * What a search has found.
 *
 * @param variations best first, up to the option {@code MultiPV}; none if there is no legal move
 * @param nodes the moves made by all threads
 * @param elapsed the time taken
 */
public record SearchResult(List<Variation> variations, long nodes, Duration elapsed) {
    /** Copies the variations. */
    public SearchResult {
        variations = List.copyOf(variations);
    }

    static SearchResult of(SearchReport report, Position root, boolean chess960) {
        List<Variation> variations = report.lines().stream()
                .map(line -> Variation.of(line, root, chess960))
                .toList();
        return new SearchResult(variations, report.nodes(), Duration.ofMillis(report.millis()));
    }

    /** The move to play, in coordinates. Empty after mate or stalemate. */
    public Optional<String> bestMove() {
        return variations.stream().findFirst().map(best -> best.moves().get(0));
    }
}
