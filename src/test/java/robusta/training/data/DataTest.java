package robusta.training.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.tablebase.Tablebases;
import robusta.testing.RandomGames;
import robusta.training.selfplay.Datagen;
import robusta.training.selfplay.Starts;
import robusta.training.teacher.Teacher;

class DataTest {
    @TempDir
    Path folder;

    @Property(tries = 100, seed = "9")
    void aSampleKeepsItsBoardMoverAndScore(@ForAll long seed, @ForAll short score) {
        Position position = RandomGames.position(seed);
        Samples samples = new Samples(1);
        samples.add(position, score);
        for (int square = 0; square < 64; square++) {
            assertEquals(position.pieceAt(square), samples.position(0).pieceAt(square));
        }
        assertEquals(position.sideToMove(), samples.mover(0));
        assertEquals(score, samples.score(0));
        long belowKing = position.pieces(1, Piece.KING) - 1;
        assertEquals(Long.bitCount(position.occupied() & belowKing), samples.indexOf(0, Piece.of(1, Piece.KING)));
    }

    /** Shards of version 1 exist outside, so these bytes must always open. */
    @Test
    void aShardOfVersionOneOpens() throws IOException {
        Path file = Files.write(
                folder.resolve("old.shard"),
                HexFormat.of()
                        .parseHex("52425348010000000100000000000000000000000000000000000000ff5c9fd5"
                                + "10100000000000100a0b0000000000000000000000000000d4fe050000000000"));
        Samples samples = read(file);
        assertEquals("4k3/8/8/8/8/8/4P3/4K3 b - - 0 1", Fen.format(samples.position(0)));
        assertEquals(-300, samples.score(0));
        assertEquals(2, samples.result(0));
    }

    @Test
    void damageAnywhereInAShardIsRefused() throws IOException {
        Path file = folder.resolve("small.shard");
        Shard.write(file, MaterialSamples.make(2), 1, 0, 0, Shard.Origin.GAMES);
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 4;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                Path copy = Files.write(folder.resolve(at + "-" + damaged.length), damaged);
                assertTrue(assertThrows(IOException.class, () -> Shard.open(copy))
                        .getMessage()
                        .startsWith(copy.toString()));
            }
        }
    }

    @Test
    void anEpochHoldsEachTrainingPositionOnceAndNoHeldOutOne() throws IOException {
        Samples numbered = new Samples(10 + 8 * Dataset.BLOCK);
        while (!numbered.isFull()) {
            numbered.add(Fen.parse(Fen.START), numbered.size());
        }
        Shard.write(folder.resolve("numbered.shard"), numbered, 10, 0, 0, Shard.Origin.GAMES);
        Dataset data = new Dataset(Sources.shards(List.of(folder), folder, Assertions::fail));
        Samples first = new Samples(8 * Dataset.BLOCK);
        Samples second = new Samples(8 * Dataset.BLOCK);
        data.read(1, 0, first);
        data.read(1, first.size(), second);
        assertArrayEquals(
                IntStream.range(10, numbered.size()).toArray(),
                scores(second).sorted().toArray());
        assertNotEquals(first.words(), second.words());
        assertArrayEquals(
                IntStream.range(0, 10).toArray(), scores(data.heldOut(100)).toArray());
        data.close();
    }

    private static IntStream scores(Samples samples) {
        return IntStream.range(0, samples.size()).map(samples::score);
    }

    @Test
    void aSeedGivesTheSameShardOfQuietPositionsWithResults() throws IOException {
        Samples samples = generate("first", 7);
        assertEquals(samples.words(), generate("again", 7).words());
        assertNotEquals(samples.words(), generate("other", 8).words());
        assertEquals(300, samples.size());
        for (int sample = 0; sample < samples.size(); sample++) {
            assertFalse(samples.position(sample).inCheck());
            assertNotEquals(Samples.UNKNOWN_RESULT, samples.result(sample));
        }
    }

    private Samples generate(String name, long seed) throws IOException {
        Datagen.Settings settings = new Datagen.Settings(
                null,
                NetworkFile.shipped(),
                new Starts(List.of()),
                30,
                Datagen.Settings.USUAL_TRIES,
                0,
                Tablebases.NONE,
                seed);
        new Datagen(settings, folder.resolve(name), positions -> {}).run(300, 1);
        return read(folder.resolve(name).resolve("seed" + seed + "-00000.shard"));
    }

    static Samples read(Path file) throws IOException {
        try (Shard shard = Shard.open(file)) {
            Samples samples = new Samples(shard.size());
            shard.read(0, shard.size(), samples);
            return samples;
        }
    }

    @Test
    void anotherFileIsRefusedAsTheTeacher() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.txt"), "not a network");
        assertTrue(assertThrows(IOException.class, () -> Teacher.read(file))
                .getMessage()
                .contains("export_net"));
    }
}
