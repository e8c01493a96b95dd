package robusta.search;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.score.WinChances;
import robusta.search.job.Limits;
import robusta.search.job.SearchJob;
import robusta.testing.SharedData;

/** What the evaluation must know, though a match would hardly show it. */
class JudgementTest {
    @ParameterizedTest
    @ValueSource(strings = {"two-knights", "wrong-bishop", "queen-v-pawn"})
    void knownDrawsScoreAsDraws(String ending) throws IOException {
        String fen = Files.readString(SharedData.path("faults/" + ending + ".fen"));
        int score = centipawns(fen.strip(), 200_000);
        assertTrue(Math.abs(score) <= 60, "scored " + score);
    }

    @ParameterizedTest
    @CsvSource({
        "1nb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1, rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "1nb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1, 1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1",
        "r1b2rk1/ppp2ppp/2n5/8/8/2N2N2/PPP2PPP/R1BQR1K1 w - - 0 1, r1b2rk1/ppp2ppp/2n5/8/8/2N2N2/PPP2PPP/R1B1R1K1 w - - 0 1",
    })
    void moreMaterialStillCountsInAWonGame(String more, String less) {
        int gain = centipawns(more, 5000) - centipawns(less, 5000);
        assertTrue(gain > 100, "gained " + gain);
    }

    private static int centipawns(String fen, int nodes) {
        Position position = Fen.parse(fen);
        int score = Searches.afresh(new SearchJob(position, Limits.NONE.withNodes(nodes)))
                .get(0)
                .score();
        return WinChances.centipawns(score);
    }
}
