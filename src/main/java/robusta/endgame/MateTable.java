package robusta.endgame;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import robusta.chess.Position;

/**
 * An ending's exact distances to mate, worked out when first needed. A search alone keeps putting the mate off in these
 * endings. A "team" is where all the men but the defending king stand.
 */
public abstract sealed class MateTable permits BasicMate, QueenAgainstRook {
    static final int NO_WIN = 0;

    /** By team, then the defending king's square, with the winner to move. Null until it is solved. */
    private volatile ByteBuffer distances;

    private final AtomicBoolean isOrdered = new AtomicBoolean();

    /** Solves the ending on the board, if it is one, so that a search of it does not depend on timing. */
    public static void solveFor(Position position) {
        MateTable table = of(position);
        if (table != null) {
            table.solve();
        }
    }

    /** The table of the ending on the board, or null. */
    static MateTable of(Position position) {
        return QueenAgainstRook.isOnBoard(position)
                ? QueenAgainstRook.TABLE
                : BasicMate.of(position, BasicMate.winnerOf(position));
    }

    /** The side that plays for mate, in a position of this ending. */
    abstract int winner(Position position);

    /** The winner's moves to mate, or {@link #NO_WIN}. The ending is solved, and the defender not yet mated. */
    abstract int movesToMate(Position position, int winner);

    abstract ByteBuffer findDistances();

    final int distance(int index) {
        return distances.get(index);
    }

    /** Whether the distances are known. If not, they are worked out in the background for a later call. */
    final boolean isReady() {
        if (distances == null && isOrdered.compareAndSet(false, true)) {
            // A lambda's first use would cost a short clock dearly.
            Thread solver = new Thread("robusta-mate-table") {
                @Override
                public void run() {
                    solve();
                }
            };
            solver.setDaemon(true);
            try {
                solver.start();
            } catch (OutOfMemoryError refused) {
                isOrdered.set(false);
            }
        }
        return distances != null;
    }

    final synchronized void solve() {
        isOrdered.set(true);
        try {
            distances = distances == null ? findDistances() : distances;
        } catch (OutOfMemoryError full) {
            // Play goes on by the evaluation.
        }
    }
}
