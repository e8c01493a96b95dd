package robusta.notation;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import robusta.chess.Position;

/**
 * A game with all that its file said about it.
 *
 * @param result {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}; or a forfeit as it was written, such as
 *     {@code +/-} or {@code 0-0}
 */
public record PgnGame(List<Tag> tags, List<Movetext> movetext, String result) implements PgnEntry {
    private static final Set<String> STANDARD =
            Set.of("", "standard", "chess", "normal", "classical", "fromposition", "setup", "odds", "oddschess");
    private static final Set<String> CHESS960 = Set.of(
            "chess960",
            "960",
            "fischerandom",
            "fischerrandom",
            "fischerrandomchess",
            "frc",
            "dfrc",
            "freestyle",
            "freestylechess",
            "wildfr",
            "wild22",
            "chess9lx");

    public record Tag(String name, String value) {}

    public Optional<String> tag(String name) {
        return find(tags, name);
    }

    public Position start() {
        return start(tags);
    }

    /** The result on the board, which is {@code *} for a forfeit. */
    public String standardResult() {
        return PgnSymbols.isForfeit(result) ? "*" : result;
    }

    /** The moves of the main line. */
    public int[] moves() {
        return movetext.stream()
                .filter(Movetext.Play.class::isInstance)
                .mapToInt(play -> ((Movetext.Play) play).move())
                .toArray();
    }

    static Optional<String> find(List<Tag> tags, String name) {
        for (Tag tag : tags) {
            if (tag.name().equalsIgnoreCase(name)) {
                return Optional.of(tag.value());
            }
        }
        return Optional.empty();
    }

    /** The position that the Variant and FEN tags describe. */
    static Position start(List<Tag> tags) {
        String variant = find(tags, "Variant").orElse("");
        String key = variant.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
        if (!STANDARD.contains(key) && !CHESS960.contains(key)) {
            throw new NotationException(
                    "the variant " + NotationException.quote(variant) + " is neither chess nor Chess960");
        }
        String fen = find(tags, "FEN").filter(value -> !value.isBlank()).orElse(Fen.START);
        try {
            return CHESS960.contains(key) ? Fen.parse(fen, true) : Fen.parseEither(fen);
        } catch (NotationException e) {
            throw new NotationException("bad FEN tag: " + e.getMessage());
        }
    }
}
