package robusta.search.job;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.score.Bound;
import robusta.score.WinChances;
import robusta.tablebase.Prober;
import robusta.tablebase.Tablebases;
import robusta.testing.SharedData;

class TablebaseLinesTest {
    private final Prober prober = Tablebases.open(SharedData.path("syzygy").toString(), Assertions::fail)
            .newProber();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a sound win             | 8/8/4k3/8/8/3K4/4P3/8 w - - 0 1   | d3e4 e6d6 e4f5      |  2 | 3 | 1000 |    0
            the winner lets it go   | 8/8/4k3/8/8/3K4/4P3/8 w - - 0 1   | d3e4 e6d6 e4e3 d6e5 |  2 | 2 | 1000 |    0
            the loser is let off    | 8/8/4k3/8/4K3/8/4P3/8 b - - 0 1   | e6d6 e4e3 d6e5      | -2 | 1 |    0 |    0
            a draw is thrown away   | 8/8/4k3/8/8/3K4/4P3/8 w - - 0 1   | d3e3 e6e7 e3e4      |  0 | 1 |    0 | 1000
            fifty moves spoil a win | 8/8/8/4k3/8/8/8/KR6 w - - 90 100  | a1b2 e5d4           |  1 | 2 |    0 | 1000
            """)
    void aLineKeepsItsResult(String guards, String fen, String text, int wdl, int length, int win, int draw) {
        Position position = Fen.parse(fen);
        List<Integer> moves = new ArrayList<>();
        for (String move : text.split(" ", -1)) {
            moves.add(UciMove.parse(position, move));
            position.make(moves.get(moves.size() - 1));
        }
        Position root = Fen.parse(fen);
        Line line = TablebaseLines.corrected(new Line(5, 5, 77, Bound.EXACT, moves), wdl, prober, root, true);
        assertEquals(moves.subList(0, length), line.moves());
        assertEquals(new WinChances(win, draw, 1000 - win - draw), line.chances(root));
    }
}
