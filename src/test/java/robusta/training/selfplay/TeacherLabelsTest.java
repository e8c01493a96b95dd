package robusta.training.selfplay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.tablebase.Tablebases;
import robusta.testing.SharedData;
import robusta.training.data.Quiet;
import robusta.training.data.Samples;
import robusta.training.data.Shard;
import robusta.training.teacher.Teacher;

class TeacherLabelsTest {
    private static final int POSITIONS = 2000;

    /** Its score is the number of men, so that a label shows which position it was given for. */
    private record CountingTeacher(int release) implements Teacher, Evaluator {
        @Override
        public Evaluator evaluator() {
            return this;
        }

        @Override
        public void reset(Position root) {}

        @Override
        public void push(Position position, int move) {}

        @Override
        public void pop() {}

        @Override
        public int evaluate(Position position) {
            return position.pieceCount();
        }
    }

    @TempDir
    Path folder;

    private static Datagen.Settings settings(int release, long nodes, Tablebases tablebases) throws IOException {
        return settings(release, nodes, Datagen.Settings.USUAL_TRIES, tablebases);
    }

    private static Datagen.Settings settings(int release, long nodes, int tries, Tablebases tablebases)
            throws IOException {
        return new Datagen.Settings(
                new CountingTeacher(release),
                NetworkFile.shipped(),
                new Starts(List.of()),
                nodes,
                tries,
                0,
                tablebases,
                1);
    }

    /** Checks the samples, and returns how many games they came from. */
    private int games(long nodes, int tries) throws IOException {
        AtomicInteger games = new AtomicInteger();
        Path out = folder.resolve(nodes + "-" + tries);
        new Datagen(settings(18, nodes, tries, Tablebases.NONE), out, more -> games.addAndGet(more > 0 ? 1 : 0))
                .run(POSITIONS, 1);
        Samples samples = new Samples(POSITIONS);
        try (Shard shard = Shard.open(out.resolve("seed1-00000.shard"))) {
            assertEquals(18, shard.origin().teacher());
            shard.read(0, POSITIONS, samples);
        }
        for (int sample = 0; sample < POSITIONS; sample++) {
            Position position = samples.position(sample);
            assertEquals(position.pieceCount(), samples.score(sample));
            assertTrue(new Quiet().holds(position), () -> Fen.format(position));
        }
        return games.get();
    }

    @Test
    void ramblingSpreadsItsPositionsOverMoreGamesThanASearch() throws IOException {
        assertTrue(games(Datagen.Settings.RAMBLE, 6) > 2 * games(40, 6));
    }

    @Test
    void moreTriesTakeMorePositionsFromEachGame() throws IOException {
        assertTrue(games(Datagen.Settings.RAMBLE, 2) > 1.5 * games(Datagen.Settings.RAMBLE, 99));
    }

    @Test
    void aShardWithOtherTriesIsNotCounted() throws IOException {
        new Datagen(settings(18, 0, 6, Tablebases.NONE), folder, more -> {}).run(10, 1);
        Datagen again = new Datagen(settings(18, 0, 7, Tablebases.NONE), folder, more -> {});
        assertTrue(assertThrows(IOException.class, () -> again.run(10, 1))
                .getMessage()
                .contains("other settings"));
    }

    @Test
    void anotherTeachersShardIsNotCounted() throws IOException {
        new Datagen(settings(15, 0, Tablebases.NONE), folder, more -> {}).run(10, 1);
        Datagen again = new Datagen(settings(18, 0, Tablebases.NONE), folder, more -> {});
        assertTrue(assertThrows(IOException.class, () -> again.run(10, 1))
                .getMessage()
                .contains("other labels"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            two knights draw     | 8/8/4k3/8/8/2NN4/3K4/8 w - - 0 1    | 0
            a rook wins          | 8/8/4k3/8/8/2R5/3K4/8 w - - 0 1     | 450
            and the other loses  | 8/8/4k3/8/8/2R5/3K4/8 b - - 0 1     | -450
            no table, no change  | 8/pp6/4k3/8/8/2R5/3K3P/8 w - - 0 1  | 6
            """)
    void tablebasesCorrectTheTeacher(String guards, String fen, int label) throws IOException {
        Tablebases tablebases = Tablebases.open(SharedData.path("syzygy").toString(), Assertions::fail);
        Samples samples = new Samples(1);
        new Labeller(settings(18, 0, tablebases), samples, new Random(1)).offer(Fen.parse(fen));
        assertEquals(1, samples.size());
        assertEquals(label, samples.score(0));
    }
}
