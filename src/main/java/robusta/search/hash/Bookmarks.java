package robusta.search.hash;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The last finished lines of recent analyses, which are saved with the table. The table alone spares a second run
 * little, because deepening from the first ply searches every principal line again. Thread-safe.
 */
public final class Bookmarks {
    /** A finished line, whose score is exact. */
    public record SavedLine(int depth, int selectiveDepth, int score, boolean isDrawn, List<Integer> moves) {}

    private static final int MAX_BOOKMARKS = 1000;
    private static final int NUMBERS_PER_LINE = 5;

    /** Oldest first. */
    private final Map<Long, List<SavedLine>> byQuestion = new LinkedHashMap<>();

    private boolean loaded;

    /** Keeps the lines, unless deeper ones are known. {@code question} is a key of all that they depend on. */
    public synchronized void note(long question, List<SavedLine> lines) {
        List<SavedLine> known = byQuestion.remove(question);
        boolean knownIsDeeper =
                known != null && known.get(0).depth() > lines.get(0).depth();
        byQuestion.put(question, knownIsDeeper ? known : lines);
        if (byQuestion.size() > MAX_BOOKMARKS) {
            byQuestion.remove(byQuestion.keySet().iterator().next());
        }
    }

    /** The lines to go on from. There are none unless a file was loaded, so other searches begin as they always do. */
    public synchronized List<SavedLine> toResume(long question) {
        return loaded ? byQuestion.getOrDefault(question, List.of()) : List.of();
    }

    synchronized void clear() {
        byQuestion.clear();
        loaded = false;
    }

    synchronized byte[] encode() {
        int size = byQuestion.size() * (Long.BYTES + Short.BYTES);
        for (List<SavedLine> lines : byQuestion.values()) {
            for (SavedLine line : lines) {
                size += (NUMBERS_PER_LINE + line.moves().size()) * Short.BYTES;
            }
        }
        ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        byQuestion.forEach((question, lines) -> {
            bytes.putLong(question).putShort((short) lines.size());
            lines.forEach(line -> put(bytes, line));
        });
        return bytes.array();
    }

    private static void put(ByteBuffer bytes, SavedLine line) {
        int drawn = line.isDrawn() ? 1 : 0;
        for (int number : List.of(
                line.depth(),
                line.selectiveDepth(),
                line.score(),
                drawn,
                line.moves().size())) {
            bytes.putShort((short) number);
        }
        line.moves().forEach(move -> bytes.putShort(move.shortValue()));
    }

    /** Replaces the bookmarks with what {@link #encode} gave. */
    synchronized void load(ByteBuffer bytes) {
        clear();
        while (bytes.hasRemaining()) {
            long question = bytes.getLong();
            List<SavedLine> lines = new ArrayList<>();
            for (int count = bytes.getChar(); count > 0; count--) {
                lines.add(new SavedLine(
                        bytes.getShort(), bytes.getShort(), bytes.getShort(), bytes.getShort() != 0, moves(bytes)));
            }
            byQuestion.put(question, List.copyOf(lines));
        }
        loaded = true;
    }

    private static List<Integer> moves(ByteBuffer bytes) {
        List<Integer> moves = new ArrayList<>();
        for (int count = bytes.getChar(); count > 0; count--) {
            moves.add((int) bytes.getChar());
        }
        return List.copyOf(moves);
    }
}
