package robusta.training.teacher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.testing.RandomGames;

/** Runs only with {@code -Dstockfish=PATH}, which must name Stockfish 15.1. */
class TeacherTest {
    @Test
    void matchesStockfishOnThousandsOfPositions(@TempDir Path folder) throws IOException, InterruptedException {
        String stockfish = System.getProperty("stockfish");
        assumeTrue(stockfish != null, "-Dstockfish=PATH is not given");
        List<String> fens = new ArrayList<>();
        List<String> commands = new ArrayList<>(List.of("export_net teacher.nnue"));
        for (long seed = 0; fens.size() < 3000; seed++) {
            RandomGames.play(seed, position -> {
                if (!position.inCheck() && position.pliesMade() % 3 == 0) {
                    fens.add(Fen.format(position, true));
                    commands.add("position fen " + Fen.format(position, true) + "\neval");
                }
            });
        }
        Path answers = folder.resolve("answers");
        new ProcessBuilder(stockfish)
                .directory(folder.toFile())
                .redirectInput(Files.write(folder.resolve("commands"), commands).toFile())
                .redirectOutput(answers.toFile())
                .start()
                .waitFor();
        List<String> values = Files.readAllLines(answers).stream()
                .filter(line -> line.startsWith("NNUE evaluation"))
                .toList();
        assertEquals(fens.size(), values.size());
        TeacherEvaluator teacher =
                (TeacherEvaluator) Teacher.read(folder.resolve("teacher.nnue")).evaluator();
        for (int i = 0; i < fens.size(); i++) {
            Position position = Fen.parse(fens.get(i));
            double pawns = teacher.value(position) / (position.sideToMove() == Colour.WHITE ? 361.0 : -361.0);
            // Stockfish prints two decimals.
            assertTrue(Math.abs(pawns - Double.parseDouble(values.get(i).split(" +", -1)[2])) <= 0.00501, fens.get(i));
        }
    }
}
