package robusta.endgame;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import robusta.chess.Bitboard;
import robusta.chess.Square;

/**
 * Solves a {@link MateTable} backwards from the mates. Each team has bitboards of the defending king's squares. All lies
 * outside the heap, which the hash table may have filled.
 */
abstract class Retrograde {
    // Where the defender is beaten within the moves counted so far: with the winner to move, and with itself to move.
    final LongBuffer won;
    final LongBuffer lost;

    /** Where the winner has a move into {@link #lost}. */
    final LongBuffer reached;

    private final ByteBuffer distances;

    Retrograde(int teams) {
        distances = ByteBuffer.allocateDirect(teams * Square.COUNT);
        won = bitboards(teams);
        lost = bitboards(teams);
        reached = bitboards(teams);
    }

    static LongBuffer bitboards(int count) {
        return ByteBuffer.allocateDirect(count * Long.BYTES)
                .order(ByteOrder.nativeOrder())
                .asLongBuffer();
    }

    /** The squares a king's step away from any of these. */
    static long around(long squares) {
        long sideways = ((squares & ~Bitboard.FILE_H) << 1) | ((squares & ~Bitboard.FILE_A) >>> 1);
        long wide = sideways | squares;
        return sideways | (wide << 8) | (wide >>> 8);
    }

    /** Finds where every move of the defender now loses, and marks the teams that can move there. */
    abstract void takeBackMoves();

    /** The moves to mate by team, then the defending king's square, with the winner to move. */
    final ByteBuffer solve() {
        int moves = 0;
        do {
            takeBackMoves();
        } while (noteWins(++moves));
        return distances;
    }

    /** Says whether there was a new one. */
    private boolean noteWins(int moves) {
        boolean found = false;
        for (int team = 0; team < won.capacity(); team++) {
            for (long fresh = reached.get(team) & ~won.get(team); fresh != 0; fresh = Bitboard.withoutFirst(fresh)) {
                distances.put(team * Square.COUNT + Bitboard.first(fresh), (byte) moves);
                found = true;
            }
            won.put(team, reached.get(team));
        }
        return found;
    }
}
