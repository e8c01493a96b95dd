package robusta.analysis.review;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import robusta.analysis.PlayerName;
import robusta.chess.Colour;
import robusta.notation.PgnEntry;
import robusta.notation.PgnWriter;

/** Writes each review, as soon as it is done, to all that were asked for: the PGN, the page and the puzzles. */
public final class Annotator {
    private static final int NAMES_SUGGESTED = 5;
    private static final int NAMES_COUNTED = 10_000;

    private final Writer pgnText;
    private final PgnWriter pgn;
    private final ReviewPage page;
    private final PuzzleWriter puzzleFile;
    private final Optional<PlayerName> player;
    private final PlayerSummary summary = new PlayerSummary();
    private final Map<String, Integer> otherNames = new HashMap<>();

    /** All but the PGN may be null. Without a player there is no summary, and both sides' mistakes are puzzles. */
    public Annotator(Writer pgn, Writer html, PuzzleWriter puzzles, String player) throws IOException {
        this.pgnText = pgn;
        this.pgn = new PgnWriter(pgn);
        this.page = html == null ? null : new ReviewPage(html);
        this.puzzleFile = puzzles;
        this.player = Optional.ofNullable(player).map(PlayerName::new);
    }

    /** {@code number} is the game's place in its file. */
    void write(long number, GameReview review) throws IOException {
        String white = review.player(Colour.WHITE);
        String black = review.player(Colour.BLACK);
        OptionalInt side = player.map(name -> name.colourIn(white, black)).orElse(OptionalInt.empty());
        if (side.isPresent()) {
            summary.add(number, review, side.getAsInt());
        } else if (otherNames.size() < NAMES_COUNTED) {
            otherNames.merge(white, 1, Integer::sum);
            otherNames.merge(black, 1, Integer::sum);
        }
        List<Puzzle> puzzles = Puzzle.in(review, colour -> player.isEmpty() || side.equals(OptionalInt.of(colour)));
        if (page != null) {
            page.add(review, side, puzzles);
        }
        for (int i = 0; puzzleFile != null && i < puzzles.size(); i++) {
            puzzleFile.write(number, review, puzzles.get(i));
        }
        copy(NoteWriter.write(review));
    }

    /** Holds the place of a game that could not be read, so that the page numbers the others as the file does. */
    void noteUnreadable(String problem) throws IOException {
        if (page != null) {
            page.addUnreadable(problem);
        }
    }

    /** Passes an entry to the PGN alone. */
    void copy(PgnEntry entry) throws IOException {
        pgn.write(entry);
        pgnText.flush();
    }

    void finish() throws IOException {
        if (page != null) {
            page.end(summary);
        }
    }

    /** For a terminal. Empty if there is no player, or no game of theirs. */
    public List<String> summary() {
        return summary.isEmpty() ? List.of() : SummaryView.lines(summary);
    }

    /** The names that played most, for a user who gave one that is in no game. */
    public String commonestNames() {
        return otherNames.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(NAMES_SUGGESTED)
                .map(entry -> "'" + entry.getKey() + "'")
                .collect(Collectors.joining(", "));
    }
}
