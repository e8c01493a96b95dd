package robusta.training.teacher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.notation.Fen;
import robusta.testing.RandomGames;

class Stockfish18Test {
    private static final Path VALUES = Path.of("../shared/data/teacher18.tsv");

    /** Runs only with {@code -Dteacher18=FILE}, which must name nn-c288c895ea92.nnue. */
    @Test
    void matchesStockfishWhateverCameBefore() throws IOException {
        String file = System.getProperty("teacher18");
        assumeTrue(file != null && Files.exists(VALUES), "-Dteacher18=FILE or " + VALUES + " is missing");
        TeacherEvaluator teacher =
                (TeacherEvaluator) Teacher.read(Path.of(file)).evaluator();
        List<String> lines = Files.readAllLines(VALUES);
        assertEquals(500, lines.size());
        for (int i = 0; i < lines.size(); i++) {
            if (i % 50 == 1) {
                RandomGames.play(i, teacher::value);
            }
            String[] fields = lines.get(i).split("\t", -1);
            assertEquals(Integer.parseInt(fields[1]), teacher.value(Fen.parse(fields[0], true)), fields[0]);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {Stockfish15.FILE_BYTES, Stockfish18.FILE_BYTES})
    void aFileOfTheRightLengthIsStillChecked(int length, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("zeros.nnue");
        try (RandomAccessFile zeros = new RandomAccessFile(file.toFile(), "rw")) {
            zeros.setLength(length);
        }
        String message =
                assertThrows(IOException.class, () -> Teacher.read(file)).getMessage();
        assertTrue(message.startsWith(file + ": the network is damaged"), message);
    }
}
