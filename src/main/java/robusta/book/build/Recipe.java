package robusta.book.build;

import java.util.OptionalInt;
import java.util.function.BiFunction;

/**
 * What goes into a book.
 *
 * @param maxPly how many plies of each game count
 * @param minGames a move needs so many games
 * @param minElo both players need this rating; 0 takes unrated games too
 * @param player given White's and Black's names, the colour whose moves alone count, or none to leave the game out;
 *     null to take both sides of every game
 */
public record Recipe(
        int maxPly, int minGames, int minElo, BiFunction<String, String, OptionalInt> player, Weight weight) {
    /** What one game adds to the weight of a move that was played in it. */
    public enum Weight {
        /** 2 if the mover won, 0 if the mover lost, and otherwise 1, as in PolyGlot. */
        SCORE,
        /** 1, whatever the result. */
        GAMES
    }
}
