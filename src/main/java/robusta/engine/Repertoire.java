package robusta.engine;

import java.util.List;
import java.util.random.RandomGenerator;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.opening.Continuation;
import robusta.opening.OpeningList;

/** The openings that a level knows by heart. */
final class Repertoire {
    /** A level that is no amateur leaves out a move that is this many times rarer than the main one. */
    private static final int DUBIOUS_RARITY = 8;

    private Repertoire() {}

    /** A move of the list, as often as club players choose it, or {@link Move#NONE}. */
    static int choose(Position position, Level level, RandomGenerator random) {
        int ply = 2 * (position.moveNumber() - 1) + (position.sideToMove() == Colour.WHITE ? 0 : 1);
        List<Continuation> known = ply < level.openingPlies() ? OpeningList.continuations(position) : List.of();
        int chosen = Move.NONE;
        int total = 0;
        for (Continuation each : known) {
            if (level.isAmateur()
                    || each.popularity() * DUBIOUS_RARITY > known.get(0).popularity()) {
                total += each.popularity();
                chosen = random.nextInt(total) < each.popularity() ? each.move() : chosen;
            }
        }
        return chosen;
    }
}
