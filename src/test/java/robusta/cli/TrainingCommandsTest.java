package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.nnue.NetworkFile;
import robusta.nnue.Shape;
import robusta.testing.CommandResult;
import robusta.testing.Networks;

class TrainingCommandsTest {
    private static final String DATAGEN = "datagen --labels search --nodes 20 --positions 600 --out @data";

    @TempDir
    static Path folder;

    /** A word that starts with @ names a file in the test's folder. */
    private static CommandResult run(String line) {
        return Commands.run(Arrays.stream(line.split(" ", -1))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new));
    }

    @BeforeAll
    static void makeData() throws IOException {
        Files.writeString(folder.resolve("bad.epd"), "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n4k3/8/8 w - - 0 1\n");
        Files.writeString(folder.resolve("cut.nnue.checkpoint"), "RBCK");
        assertEquals(0, run(DATAGEN).exitCode());
    }

    @Test
    void aSecondRunKeepsTheShardsThatAreThere() {
        assertTrue(run(DATAGEN).out().contains("(600 already there)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pieces", "threats"})
    void trainingWritesANetworkThatLoadsAndCanBeTrainedOn(String inputs) throws IOException {
        String train = "train --data @data --samples 256 --batch 64 --result-weight 0.3 ";
        assertEquals(
                0,
                run(train + "--inputs " + inputs + " --width 128 --zones 4 --out @first.nnue")
                        .exitCode());
        assertEquals(0, run(train + "--from @first.nnue --out @second.nnue").exitCode());
        assertEquals(4, NetworkFile.read(folder.resolve("second.nnue")).shape().zones());
        assertFalse(Files.exists(folder.resolve("second.nnue.checkpoint")));
    }

    @Test
    void onlyANetworkWithThreatsGrows() throws IOException {
        String train = "train --data @data --samples 64 --batch 64 --out @grown.nnue --from @small.nnue --width 256";
        Files.write(folder.resolve("small.nnue"), NetworkFile.encode(Networks.random(1, 20)));
        assertTrue(run(train).err().contains("leave out --width and --zones"));
        Files.write(folder.resolve("small.nnue"), NetworkFile.encode(Networks.withThreats(1, 20)));
        assertEquals(0, run(train).exitCode());
        Shape shape = NetworkFile.read(folder.resolve("grown.nnue")).shape();
        assertEquals(256, shape.width());
        assertEquals(5, shape.zones());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            datagen --positions 9 --out @x                                   | --teacher FILE or --labels search
            datagen --positions 9 --out @x --teacher @bad.epd                | not the network of Stockfish 15.1
            datagen --positions 9 --out @x --labels search --starts @bad.epd | bad.epd:2: the board has 3 ranks
            datagen --positions 0 --out @x --labels search                   | --positions must be at least 1
            datagen --positions 9 --out @bad.epd --labels search             | not a folder
            datagen --positions 9 --out @data --labels search --nodes 21     | made with other settings
            datagen --positions 9 --out @x --labels search --syzygy @data    | needs --teacher
            train --data @data --out @data/seed1-00000.shard                 | this is also the input
            train --data @data --out @x.nnue --from built-in --inputs pieces | leave out --inputs
            datagen --positions 9 --out @x --labels search --nodes 0         | --nodes must be at least 1
            datagen --positions 9 --out @x --labels search --tries 9         | needs --nodes 0
            datagen --positions 9 --out @x --labels search --tries 0         | --tries must be at least 1
            train --data @data --out @x.nnue --from built-in --width 128     | the width cannot fall
            train --data @data --out @x.nnue --from built-in --zones 1       | cannot be split into these 1
            train --data @nowhere --out @x.nnue                              | no such file
            train --data @bad.epd --out @x.nnue                              | not a Robusta training shard
            train --data @data --out @x.nnue --width 100                     | multiple of 128
            train --data @data --out @x.nnue --zones 3                       | 1, 4, 8 or 16
            train --data @data --out @x.nnue --rate NaN                      | --rate must be from 0 to 1
            train --data @data --out @cut.nnue                               | not a Robusta checkpoint
            """)
    void badInputNamesItsCause(String line, String cause) {
        CommandResult result = run(line);
        assertEquals(2, result.exitCode());
        assertTrue(result.err().contains(cause), result.err());
    }
}
