package robusta.opening;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.Replay;
import robusta.notation.San;

/** The built-in list, read on first use. It goes by position, so the order of the moves does not matter. */
public final class OpeningList {
    /** Well past the longest row, to allow for moves lost on the way. */
    private static final int MAX_PLIES = 30;

    private static final Map<Long, Opening> NAMES = new HashMap<>();
    private static final Map<Long, Map<Integer, Integer>> POPULARITY = new HashMap<>();

    static {
        try (InputStream in = Objects.requireNonNull(OpeningList.class.getResourceAsStream("openings.txt"))) {
            Position position = Fen.parse(Fen.START);
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(row -> !row.isBlank() && !row.startsWith("#"))
                    .forEach(row -> add(row.split(" *\\| *", -1), position));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private OpeningList() {}

    /** The list's moves in this position, the most popular first. Empty once a game has left the list. */
    public static List<Continuation> continuations(Position position) {
        return POPULARITY.getOrDefault(position.key(), Map.of()).entrySet().stream()
                .map(entry -> new Continuation(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(Continuation::popularity).reversed())
                .toList();
    }

    /** The last named position that these moves pass through. */
    public static Optional<Opening> lastReached(Position start, int[] moves) {
        Position position = start.copy();
        Opening opening = NAMES.get(position.key());
        for (int ply = 0; ply < Math.min(moves.length, MAX_PLIES); ply++) {
            Replay.make(position, moves[ply]);
            opening = NAMES.getOrDefault(position.key(), opening);
        }
        return Optional.ofNullable(opening);
    }

    private static void add(String[] cells, Position position) {
        int popularity = Integer.parseInt(cells[3]);
        play(cells[2], position, popularity);
        if (NAMES.put(position.key(), new Opening(cells[0], cells[1])) != null) {
            throw new IllegalStateException("two rows name the position of " + cells[1]);
        }
        play(cells[4], position, popularity);
        while (position.pliesMade() > 0) {
            position.unmake();
        }
    }

    private static void play(String moves, Position position, int popularity) {
        for (String word : moves.split(" ", -1)) {
            if (!word.isEmpty()) {
                int move = San.parse(position, word);
                POPULARITY
                        .computeIfAbsent(position.key(), key -> new LinkedHashMap<>())
                        .merge(move, popularity, Integer::sum);
                position.make(move);
            }
        }
    }
}
