package robusta.training.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.score.WinChances;

class GameImportTest {
    /** Only e5 and Nf3 count: the rest are unscored, a capture, a mate score, or leave a pawn to be taken. */
    private static final String GAME = """
            [Result "0-1"]

            e4 {book} e5 {-0.30/12} Nf3 {+0.45/11 0.1s, n=5000, sd=14} a6 {unknown}
            a3 {+0.90/9} d6 {-M9/20} Nxe5 {-2.00/9} 0-1
            """;

    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();

    /** Each sample's mover, score in centipawns and result. */
    private List<String> read(String name, byte[] bytes) throws IOException {
        Files.write(folder.resolve(name), bytes);
        Samples samples = new Samples(100);
        for (Path file : Sources.shards(List.of(folder), folder.resolve("made"), problems::add)) {
            try (Shard shard = Shard.open(file)) {
                shard.read(0, shard.size(), samples);
            }
        }
        return IntStream.range(0, samples.size())
                .mapToObj(
                        i -> samples.mover(i) + " " + WinChances.centipawns(samples.score(i)) + " " + samples.result(i))
                .sorted()
                .toList();
    }

    private static byte[] compressedGame() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new BZip2CompressorOutputStream(bytes)) {
            out.write(GAME.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    @Test
    void aSmallerImportLeavesNoShardOfAnEarlierOne() throws IOException {
        Path stale =
                Files.createFile(Files.createDirectory(folder.resolve("made")).resolve("games-00001.shard"));
        assertEquals(2, read("games.pgn", GAME.getBytes(UTF_8)).size());
        assertTrue(Files.notExists(stale));
    }

    @Test
    void quietScoredMovesBecomeSamples() throws IOException {
        assertEquals(List.of("0 45 0", "1 -30 0"), read("games.pgn", GAME.getBytes(UTF_8)));
        assertEquals(List.of(), problems);
    }

    @Test
    void everyFileOfAnArchiveIsRead() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream archive = new TarArchiveOutputStream(bytes)) {
            for (String name : List.of("7.1.0.pgn.bz2", "7.2.0.pgn.bz2")) {
                TarArchiveEntry entry = new TarArchiveEntry(name);
                entry.setSize(compressedGame().length);
                archive.putArchiveEntry(entry);
                archive.write(compressedGame());
                archive.closeArchiveEntry();
            }
        }
        assertEquals(List.of("0 45 0", "0 45 0", "1 -30 0", "1 -30 0"), read("7.pgn.tar", bytes.toByteArray()));
    }

    @Test
    void aBadGameIsNamedAndTheRestAreKept() throws IOException {
        assertEquals(
                2,
                read("games.pgn", ("[Result \"*\"]\n\n1. e5 *\n\n" + GAME).getBytes(UTF_8))
                        .size());
        assertEquals(1, problems.size());
        assertTrue(problems.get(0).contains("games.pgn:3"), problems.toString());
    }

    @Test
    void aFileWithoutScoresIsNamed() throws IOException {
        assertEquals(List.of(), read("plain.pgn", "1. e4 e5 *".getBytes(UTF_8)));
        assertTrue(problems.get(0).contains("plain.pgn: no quiet move has a score"), problems.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"damaged.pgn.bz2", "damaged.pgn.tar"})
    void aDamagedFileIsNamed(String name) {
        IOException failure =
                assertThrows(IOException.class, () -> read(name, GAME.repeat(9).getBytes(UTF_8)));
        assertTrue(failure.getMessage().contains(name), failure.getMessage());
    }
}
