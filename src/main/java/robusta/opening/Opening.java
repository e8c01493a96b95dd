package robusta.opening;

import java.util.Optional;
import robusta.notation.PgnGame;

/**
 * The name of an opening, such as {@code Sicilian Defence: Najdorf Variation}.
 *
 * @param eco its code in the Encyclopaedia of Chess Openings, or empty
 */
public record Opening(String eco, String name) {
    /** What the game's tags call it, or else what the built-in list does. */
    public static Optional<Opening> of(PgnGame game) {
        Optional<String> eco = known(game, "ECO");
        Optional<String> variation = known(game, "Variation");
        return known(game, "Opening")
                .map(name -> new Opening(
                        eco.orElse(""),
                        name + variation.map(text -> ": " + text).orElse("")))
                .or(() -> OpeningList.lastReached(game.start(), game.moves())
                        .map(listed -> new Opening(eco.orElse(listed.eco()), listed.name())));
    }

    private static Optional<String> known(PgnGame game, String tag) {
        return game.tag(tag).map(String::strip).filter(value -> !value.matches("[?-]*"));
    }

    /** The name without its variation, and in one spelling, so that games from different sources fall together. */
    public String family() {
        return name.split("[:,]", 2)[0].strip().replace("Defense", "Defence").replace("Center", "Centre");
    }

    /** The code and the name. */
    public String title() {
        return (eco + " " + name).strip();
    }
}
