package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.testing.CommandResult;
import robusta.testing.FirstRelease;
import robusta.training.data.Samples;
import robusta.training.data.Shard;

/**
 * Files that 7d51fff wrote: a shard, a checkpoint from halfway through a run on it, that run's network, and a review.
 * Few of the network's units are in use, so that the files pack small.
 */
class StoredFilesPromiseTest {
    @TempDir
    Path folder;

    /** A sample of the shard as 7d51fff reads it, and what the network makes of its position there. */
    private record Row(String fen, int score, int result, int evaluation) {
        static Row of(String line) {
            String[] cells = line.split("\t", -1);
            return new Row(
                    cells[0], Integer.parseInt(cells[1]), Integer.parseInt(cells[2]), Integer.parseInt(cells[3]));
        }

        int evaluatedBy(Evaluator evaluator) {
            Position position = Fen.parse(fen);
            evaluator.reset(position);
            return evaluator.evaluate(position);
        }
    }

    private static List<Row> rows() throws IOException {
        return FirstRelease.lines("samples.tsv").stream().map(Row::of).toList();
    }

    private Path unpack(String name) throws IOException {
        return FirstRelease.unpack(name, folder.resolve(name));
    }

    private static void assertEvaluations(Path network, int tolerance) throws IOException {
        Evaluator evaluator = NetworkFile.read(network).evaluator();
        for (Row row : rows()) {
            assertEquals(row.evaluation(), row.evaluatedBy(evaluator), tolerance, row.fen());
        }
    }

    @Test
    void theNetworkGivesTheSameValues() throws IOException {
        assertEvaluations(unpack("network.nnue"), 0);
    }

    @Test
    void theShardHoldsTheSameSamples() throws IOException {
        List<Row> rows = rows();
        try (Shard shard = Shard.open(unpack("samples.shard"))) {
            assertEquals(50, shard.heldOut());
            Samples samples = new Samples(shard.size());
            shard.read(0, shard.size(), samples);
            assertEquals(
                    rows.stream()
                            .map(row -> List.of(row.fen(), row.score(), row.result()))
                            .toList(),
                    IntStream.range(0, samples.size())
                            .mapToObj(
                                    i -> List.of(Fen.format(samples.position(i)), samples.score(i), samples.result(i)))
                            .toList());
        }
    }

    /** Only the checkpoint can lead there: --from gives the shape, but not the weights that the run began with. */
    @Test
    void theCheckpointResumesToTheSameNetwork() throws IOException {
        unpack("samples.shard");
        unpack("resumed.nnue.checkpoint");
        Path resumed = folder.resolve("resumed.nnue");
        CommandResult result = Commands.run(
                "train",
                "--data=" + folder,
                "--from=" + unpack("network.nnue"),
                "--out=" + resumed,
                "--samples=1024",
                "--batch=64",
                "--rate=0.02",
                "--result-weight=0.25");
        assertEquals(ExitCode.DONE, result.exitCode(), result.err());
        assertEvaluations(resumed, 2); // floats are summed in another order on another processor
    }

    @Test
    void aSecondReviewReplacesOurNotesAndKeepsAllOthers() throws IOException {
        assertTrue(Files.readString(FirstRelease.file("reviewed.pgn")).contains("[RobustaReview \"1\"]"));
        assertEquals(review("games.pgn"), review("reviewed.pgn"));
    }

    private static String review(String name) {
        return OutputPromiseTest.output("annotate @" + name + " --nodes 2000");
    }
}
