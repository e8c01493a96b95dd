package robusta.mate;

import java.util.HashSet;
import java.util.Set;
import robusta.chess.Draws;
import robusta.chess.Position;

/**
 * The drawing rules, in a form that does not depend on the path to a position, so that proofs can be hashed. A shortest
 * mate never repeats itself, so the only repetitions that matter are of positions that the game has already seen twice.
 */
final class MateDraws {
    /** Any odd number with well-mixed bits. */
    private static final long CLOCK_MIXER = 0x9E3779B97F4A7C15L;

    private final long[] seenTwice;

    MateDraws(Position root) {
        Position game = root.copy();
        Set<Long> once = new HashSet<>(Set.of(game.key()));
        Set<Long> twice = new HashSet<>();
        while (game.halfmoveClock() > 0 && game.pliesMade() > 0) {
            game.unmake();
            if (!once.add(game.key())) {
                twice.add(game.key());
            }
        }
        seenTwice = twice.stream().mapToLong(Long::longValue).toArray();
    }

    /** Whether a position below the root is drawn, unless it is mate. */
    boolean isDrawn(Position position) {
        for (long key : seenTwice) {
            if (key == position.key()) {
                return true;
            }
        }
        return position.halfmoveClock() >= Draws.FIFTY_MOVE_PLIES || position.hasDeadMaterial();
    }

    /** The key for a proof that looks this many plies ahead. It includes the fifty-move count if that could run out. */
    static long key(Position position, int plies) {
        int clock = position.halfmoveClock();
        return clock + plies > Draws.FIFTY_MOVE_PLIES ? position.key() ^ ((clock + 1) * CLOCK_MIXER) : position.key();
    }
}
