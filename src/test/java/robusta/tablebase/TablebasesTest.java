package robusta.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.testing.SharedData;

class TablebasesTest {
    private final Position rookWins = Fen.parse("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private static byte[] table(String name) throws IOException {
        return Files.readAllBytes(SharedData.path("syzygy/" + name));
    }

    @Test
    void anEmptyPathMeansNoTables() {
        assertSame(Tablebases.NONE, Tablebases.open(" ", warnings::add));
        assertEquals(List.of(), warnings);
        assertEquals(0, Tablebases.NONE.maxPieces());
        assertEquals(Prober.FAILED, Tablebases.NONE.newProber().wdl(rookWins));
    }

    @Test
    void joinsSeveralFoldersAndNamesTheUselessOnes() throws IOException {
        Path wdl = Files.createDirectory(folder.resolve("my wdl files"));
        Path dtz = Files.createDirectory(folder.resolve("my dtz files"));
        Files.write(wdl.resolve("KRvK.rtbw"), table("KRvK.rtbw"));
        Files.write(dtz.resolve("KRvK.rtbz"), table("KRvK.rtbz"));
        String missing = folder.resolve("missing").toString();
        String path = String.join(File.pathSeparator, wdl.toString(), missing, "", folder.toString(), dtz.toString());
        Tablebases tables = Tablebases.open(path, warnings::add);
        assertEquals(
                List.of(
                        "ignoring tablebase folder " + missing + ": there is no such folder",
                        "ignoring tablebase folder " + folder + ": it holds no .rtbw or .rtbz files"),
                warnings);
        assertEquals(List.of(3, 1, 1), List.of(tables.maxPieces(), tables.wdlCount(), tables.dtzCount()));
        assertEquals(
                ProberTest.sharedTables().newProber().dtz(rookWins),
                tables.newProber().dtz(rookWins));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            cut anywhere      | KRvK.rtbw  | KRvK.rtbw |  -5 | it is truncated, or has the wrong length
            cut at a block    | KRvK.rtbw  | KRvK.rtbw | -64 | it is truncated
            too long          | KRvK.rtbw  | KRvK.rtbw |  64 | it is longer than its header says
            the other kind    | KRvK.rtbw  | KRvK.rtbz |   0 | it is not a Syzygy WDL table
            another material  | KRvK.rtbw  | KQvK.rtbw |   0 | it holds other material than its name says
            no table's name   | notes.rtbw | KRvK.rtbw |   0 | its name is not that of a table of 3 to 7 men
            """)
    void namesABadFileOnceAndGoesOnWithoutIt(String guards, String name, String source, int growth, String cause)
            throws IOException {
        byte[] bytes = table(source);
        Path bad = Files.write(folder.resolve(name), Arrays.copyOf(bytes, bytes.length + growth));
        Files.write(folder.resolve("KQvK.rtbw"), table("KQvK.rtbw"));
        Prober prober = Tablebases.open(folder.toString(), warnings::add).newProber();
        assertEquals(Prober.FAILED, prober.wdl(rookWins));
        assertEquals(Prober.FAILED, prober.wdl(rookWins));
        assertEquals(Wdl.WIN, prober.wdl(Fen.parse("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1")));
        assertEquals(List.of("ignoring tablebase file " + bad + ": " + cause), warnings);
    }

    @Test
    void readsNoTableUntilItIsProbed() throws IOException {
        byte[] sound = table("KRvK.rtbw");
        Path file = Files.write(folder.resolve("KRvK.rtbw"), new byte[sound.length]);
        Tablebases tables = Tablebases.open(folder.toString(), warnings::add);
        Files.write(file, sound);
        assertEquals(Wdl.WIN, tables.newProber().wdl(rookWins));
        assertEquals(List.of(), warnings);
    }

    @Test
    void fallsBackOnAnotherCopyWhenAFileHasGone() throws IOException {
        Path doomed = Files.write(folder.resolve("KRvK.rtbw"), table("KRvK.rtbw"));
        Tablebases tables = Tablebases.open(folder + File.pathSeparator + SharedData.path("syzygy"), warnings::add);
        Files.delete(doomed);
        assertEquals(Wdl.WIN, tables.newProber().wdl(rookWins));
        assertEquals(1, warnings.size());
    }
}
