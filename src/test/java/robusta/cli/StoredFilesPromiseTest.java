package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.testing.CommandResult;
import robusta.testing.Release;
import robusta.training.data.Samples;
import robusta.training.data.Shard;

/**
 * Files that each release wrote: a shard, a checkpoint from the middle of a run on it, that run's network, and a review.
 * The second release's network sees threats. Few of the units are in use, so that the files pack small.
 */
class StoredFilesPromiseTest {
    @TempDir
    Path folder;

    /** A sample of the shard as the release reads it, and what the network makes of its position there. */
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

    private static List<Row> rows(Release release) throws IOException {
        return release.lines("samples.tsv").stream().map(Row::of).toList();
    }

    private static void assertEvaluations(Release release, Path network, int tolerance) throws IOException {
        Evaluator evaluator = NetworkFile.read(network).evaluator();
        for (Row row : rows(release)) {
            assertEquals(row.evaluation(), row.evaluatedBy(evaluator), tolerance, row.fen());
        }
    }

    @ParameterizedTest
    @EnumSource
    void theNetworkGivesTheSameValues(Release release) throws IOException {
        assertEvaluations(release, release.unpack("network.nnue", folder), 0);
    }

    @ParameterizedTest
    @EnumSource
    void theShardHoldsTheSameSamples(Release release) throws IOException {
        List<Row> rows = rows(release);
        try (Shard shard = Shard.open(release.unpack("samples.shard", folder))) {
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

    /** The first release's run takes only its shape from --from. The second's needs the network that it began with. */
    @ParameterizedTest
    @CsvSource({"FIRST, network.nnue", "SECOND, start.nnue"})
    void theCheckpointResumesToTheSameNetwork(Release release, String from) throws IOException {
        release.unpack("samples.shard", folder);
        release.unpack("resumed.nnue.checkpoint", folder);
        Path resumed = folder.resolve("resumed.nnue");
        CommandResult result = Commands.run(
                "train",
                "--data=" + folder,
                "--from=" + release.unpack(from, folder),
                "--out=" + resumed,
                "--samples=1024",
                "--batch=64",
                "--rate=0.02",
                "--result-weight=0.25");
        assertEquals(ExitCode.DONE, result.exitCode(), result.err());
        assertTrue((result.out() + result.err()).contains("resuming from"), result.out());
        assertEvaluations(release, resumed, 2); // floats are summed in another order on another processor
    }

    /** The limit is above that of the stored review, which would otherwise be kept. */
    @ParameterizedTest
    @CsvSource({"FIRST, 1", "SECOND, 2"})
    void aSecondReviewReplacesOurNotesAndKeepsAllOthers(Release release, int version) throws IOException {
        assertTrue(Files.readString(release.file("reviewed.pgn")).contains("[RobustaReview \"" + version + "\"]"));
        assertEquals(review(release, "games.pgn"), review(release, "reviewed.pgn"));
    }

    private static String review(Release release, String name) {
        return OutputPromiseTest.output(release, "annotate @" + name + " --nodes 2000");
    }
}
