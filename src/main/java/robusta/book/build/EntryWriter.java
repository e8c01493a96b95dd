package robusta.book.build;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import robusta.book.build.MoveCounts.Count;

/** Turns counts into a book's entries, and tallies what it keeps and drops. */
final class EntryWriter {
    private static final int ENTRY_BYTES = 16;
    private static final long MAX_WEIGHT = 0xFFFF;
    private static final Comparator<Count> HEAVIEST_FIRST =
            Comparator.comparingInt(Count::points).reversed().thenComparingInt(Count::move);

    private final OutputStream out;
    private final int minGames;
    private final ByteBuffer entry = ByteBuffer.allocate(ENTRY_BYTES);
    private long positions;
    private long moves;
    private long rareMoves;
    private long losingMoves;

    EntryWriter(OutputStream out, int minGames) {
        this.out = out;
        this.minGames = minGames;
    }

    /** The keys must share their first byte, which makes their signed order the book's unsigned one. */
    void write(MoveCounts counts) throws IOException {
        long[] keys = counts.keysOfMoves(minGames);
        rareMoves += counts.size() - keys.length;
        for (int i = 0; i < keys.length; ) {
            List<Count> played = counts.movesOf(keys[i], minGames);
            writePosition(keys[i], played);
            i += played.size();
        }
    }

    private void writePosition(long key, List<Count> played) throws IOException {
        played.sort(HEAVIEST_FIRST);
        int heaviest = played.get(0).points();
        positions += heaviest > 0 ? 1 : 0;
        for (Count count : played) {
            if (count.points() == 0) {
                losingMoves++;
                continue;
            }
            // Only the shares within a position matter, so each is scaled by itself, and no move falls to "never".
            long weight = heaviest <= MAX_WEIGHT ? count.points() : Math.max(1, count.points() * MAX_WEIGHT / heaviest);
            out.write(entry.clear()
                    .putLong(key)
                    .putChar((char) count.move())
                    .putChar((char) weight)
                    .array());
            moves++;
        }
    }

    Summary summary(long games, long leftOut, long unreadable) {
        return new Summary(games, leftOut, unreadable, positions, moves, rareMoves, losingMoves);
    }
}
