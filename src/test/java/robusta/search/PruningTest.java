package robusta.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.score.Score;
import robusta.search.hash.HashEntry;
import robusta.search.job.Limits;
import robusta.search.job.SearchJob;

/** The exceptions that keep pruning from hiding a tactic. */
class PruningTest {
    private static final int LARGE_LEAD = 1000;

    private static Frame nodeWithLead(Position position, int lead) {
        Frame root = Frame.chain(position, new Histories(position, Histories.newPawnTable()), Searches.TABLE);
        root.move = UciMove.parse(Fen.parse("4k3/8/8/8/8/8/8/4K3 w"), "e1e2");
        Frame node = root.child;
        node.hashEntry = HashEntry.MISS;
        node.evaluation = lead;
        node.estimate = lead;
        return node;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a castled king behind its men | 5rk1/5ppp/8/8/8/8/q7/4K3 b    | true
            a king with one flight        | 6k1/8/6K1/8/8/8/q7/8 b        | true
            a king in a net               | 7k/8/5NK1/8/8/8/q7/8 b        | false
            """)
    void aLeadEndsTheNodeUnlessTheKingIsInANet(String guards, String fen, boolean trusted) {
        Position position = Fen.parse(fen);
        Frame node = nodeWithLead(position, LARGE_LEAD);
        assertEquals(trusted, NodePruning.leadIsSafe(position, node, 4, 0));
        assertEquals(trusted, NodePruning.couldPass(position, node, 4, 0));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a quiet move                 | e1d1 | true
            a discovered check           | c3b5 | false
            one that hangs the piece too | c3d5 | false
            """)
    void farBehindOnlyChecksAreTried(String guards, String move, boolean skipped) {
        Position position = Fen.parse("7k/8/4p3/8/8/2N5/8/B3K3 w");
        Frame node = nodeWithLead(position, -LARGE_LEAD);
        assertEquals(skipped, MovePruning.skips(position, node, UciMove.parse(position, move), 1, 0));
    }

    @ParameterizedTest(name = "{0} in hand")
    @CsvSource({"1000,true", "2000,false"})
    void marginsAreNotTrustedOnceTheSearchIsAfterAMate(int alpha, boolean trusted) {
        Position position = Fen.parse("7k/8/4p3/8/8/2N5/8/B3K3 w");
        Frame node = nodeWithLead(position, 0);
        assertEquals(trusted, MovePruning.skips(position, node, UciMove.parse(position, "e1d1"), 1, alpha));
        assertEquals(trusted, NodePruning.allowsShortcuts(node, -alpha));
    }

    @Test
    void aCrushingLeadDoesNotHideAQuietMateInFour() {
        Position position = Fen.parse("1k6/ppp5/4Np2/7r/3P1p2/2P1b2P/1q4P1/4R2K b");
        SearchJob job = new SearchJob(position, Limits.NONE.withNodes(200_000));
        assertEquals(Score.mateIn(7), Searches.afresh(job).get(0).score());
    }
}
