package robusta.book.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.book.PolyglotBook;
import robusta.book.PolyglotKey;
import robusta.book.build.Recipe.Weight;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.testing.Positions;

class BookBuilderTest implements BookBuilder.Listener {
    private record Played(long key, int move) {}

    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();
    private Summary summary;

    @Override
    public void onUnreadable(String problem) {
        problems.add(problem);
    }

    @Override
    public void onProgress(long gamesRead) {}

    /** The weights in the book, which must be sorted, hold no move twice and leave no scratch file. */
    private Map<Played, Integer> build(String pgn, int maxPly, int minGames, Weight weight) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (BookBuilder builder = new BookBuilder(new Recipe(maxPly, minGames, 0, null, weight), folder, this)) {
            builder.read(new LineReader("games", new StringReader(pgn)));
            summary = builder.write(bytes);
        }
        try (Stream<Path> left = Files.list(folder)) {
            assertEquals(List.of(), left.toList());
        }
        Map<Played, Integer> weights = new HashMap<>();
        long previous = 0;
        for (ByteBuffer book = ByteBuffer.wrap(bytes.toByteArray()); book.hasRemaining(); ) {
            Played played = new Played(book.getLong(), book.getChar());
            weights.put(played, (int) book.getChar());
            assertEquals(0, book.getInt());
            assertTrue(Long.compareUnsigned(previous, played.key()) <= 0);
            previous = played.key();
        }
        assertEquals(bytes.size() / 16, weights.size());
        assertEquals(summary.moves(), weights.size());
        return weights;
    }

    private static Played played(Position position, int move) {
        return new Played(PolyglotKey.of(position), PolyglotBook.encode(move));
    }

    @ParameterizedTest(name = "{0} plies, {1} games")
    @CsvSource({"1, 1", "6, 3", "30, 1"})
    void agreesWithAPlainCountOfRandomGames(int maxPly, int minGames) throws IOException {
        Random random = new Random(maxPly);
        StringBuilder pgn = new StringBuilder();
        Map<Played, Integer> games = new HashMap<>();
        Map<Played, Integer> points = new HashMap<>();
        for (int game = 0; game < 1100; game++) { // enough for the first moves to reach the scratch file
            int whitesPoints = random.nextInt(3);
            Position position = Fen.parse(Fen.START);
            Set<Played> seen = new HashSet<>();
            for (int ply = 0; ply < 12 && MoveGenerator.count(position) > 0; ply++) {
                int[] moves = MoveGenerator.legalMoves(position);
                int move = moves[random.nextInt(Math.min(moves.length, random.nextBoolean() ? 2 : 99))];
                Played played = played(position, move);
                if (ply < maxPly && seen.add(played)) {
                    games.merge(played, 1, Integer::sum);
                    points.merge(played, ply % 2 == 0 ? whitesPoints : 2 - whitesPoints, Integer::sum);
                }
                pgn.append(San.format(position, move)).append(' ');
                position.make(move);
            }
            pgn.append(List.of("0-1", "1/2-1/2", "1-0").get(whitesPoints)).append("\n\n");
        }
        points.entrySet().removeIf(entry -> entry.getValue() == 0 || games.get(entry.getKey()) < minGames);

        assertEquals(points, build(pgn.toString(), maxPly, minGames, Weight.SCORE));
        assertEquals(games.size(), summary.moves() + summary.rareMoves() + summary.losingMoves());
        assertEquals(points.keySet().stream().map(Played::key).distinct().count(), summary.positions());
    }

    @Test
    void countsSurviveTheScratchFileAndAGrowingTable() throws IOException {
        long[] keys = new Random(1).longs(5000, 0, 1L << 56).toArray();
        MoveCounts counts = new MoveCounts();
        try (Sightings sightings = new Sightings(folder)) {
            for (int i = 0; i < 3 * keys.length; i++) {
                sightings.add(keys[i % keys.length], 7, i / keys.length);
            }
            sightings.count(0, counts);
        }
        assertEquals(keys.length, counts.keysOfMoves(3).length);
        for (long key : keys) {
            assertEquals(List.of(new MoveCounts.Count(7, 3, 3)), counts.movesOf(key, 1));
        }
    }

    @Test
    void weightsBeyondSixteenBitsKeepTheirShares() throws IOException {
        MoveCounts counts = new MoveCounts();
        counts.add(5, (char) 1, 400_000);
        counts.add(5, (char) 2, 100_000);
        counts.add(5, (char) 3, 1);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new EntryWriter(bytes, 1).write(counts);
        ByteBuffer book = ByteBuffer.wrap(bytes.toByteArray());
        assertEquals(
                List.of(65_535, 16_383, 1),
                Stream.of(10, 26, 42).map(at -> (int) book.getChar(at)).toList());
    }

    @Test
    void keysAndMovesAreThePublishedOnes() throws IOException {
        String pgn = "1. a4 b5 2. h4 b4 3. c4 bxc3 *\n\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O *";
        Map<Played, Integer> book = build(pgn, 40, 1, Weight.GAMES);
        assertEquals(1, book.get(new Played(0x3C8123EA7B067637L, 25 << 6 | 18)));
        Position castling = Positions.after("start", "e2e4 e7e5 g1f3 g8f6 f1e2 f8e7");
        assertEquals(1, book.get(new Played(PolyglotKey.of(castling), 4 << 6 | 7)));
    }

    @Test
    void aRepeatedMoveIsOneGame() throws IOException {
        Map<Played, Integer> book = build("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 *", 40, 1, Weight.GAMES);
        assertEquals(1, book.get(played(Fen.parse(Fen.START), Move.of(6, 21, Move.QUIET))));
    }

    @Test
    void takesNeitherBadGamesNorVariationsNorWhatFollowsANullMove() throws IOException {
        String pgn = "1. d4 d5 2. Ke3 *\n\n1. e4 (1. c4) e5 2. -- d5 *\n\n[Variant \"Atomic\"]\n\n1. f4 *";
        assertEquals(2, build(pgn, 40, 1, Weight.GAMES).size());
        assertEquals(new Summary(1, 0, 2, 2, 2, 0, 0), summary);
        assertTrue(problems.get(0).startsWith("games:1: 'Ke3' is not a legal move"), problems.toString());
    }
}
