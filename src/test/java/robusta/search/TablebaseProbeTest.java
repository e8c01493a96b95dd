package robusta.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.notation.Fen;
import robusta.score.Score;
import robusta.search.job.Limits;
import robusta.search.job.SearchJob;
import robusta.search.job.SearchSpec;
import robusta.tablebase.Tablebases;
import robusta.testing.SharedData;

class TablebaseProbeTest {
    private final Tablebases tables = Tablebases.open(SharedData.path("syzygy").toString(), Assertions::fail);

    /** Kxc4 leaves a won position of four men or three, with three plies to search. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            deep enough               | 8/8/4k3/8/2n5/3K4/4P2P/8 w |  3 | true
            too shallow               | 8/8/4k3/8/2n5/3K4/4P2P/8 w | 20 | false
            smaller tables are exempt | k7/8/8/8/2n5/3K4/4P3/8 w   | 20 | true
            """)
    void theProbeDepthSparesTheLargestTables(String guards, String fen, int probeDepth, boolean seesTheWin) {
        SearchSpec spec = SearchSpec.of(Fen.parse(fen), Limits.NONE.withDepth(4))
                .withProbeDepth(probeDepth)
                .withTablebases(tables, 4, true);
        int score = Searches.afresh(new SearchJob(spec)).get(0).score();
        assertEquals(seesTheWin, score == Score.TABLEBASE_WIN - 1);
    }
}
