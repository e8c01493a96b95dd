package robusta.lab.technique;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import robusta.lab.MaterialEvaluator;
import robusta.lab.Result;
import robusta.lab.Searches;
import robusta.lab.core.ChessGame;
import robusta.lab.core.Node;
import robusta.lab.core.Search;
import robusta.lab.core.Technique;
import robusta.notation.Fen;
import robusta.score.Score;

/** The textbook's failures, each beside its cure. */
class FailuresAndCuresTest {
    /** Morphy's problem: after 1. Ra6, Black would be safe if he could pass. */
    private static final String ZUGZWANG = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

    private static Node searchWith(NullMove nullMove, String fen, int depth) {
        ChessGame game = new ChessGame.Pool(MaterialEvaluator::new).borrow(Fen.parse(fen));
        return new Search(game, List.of(new Ordering(1024), new Pvs(), new Quiescence(), nullMove)).run(depth);
    }

    @Test
    void nullMoveMissesAMateByZugzwangUnlessItsCutIsConfirmed() {
        assertNotEquals(Score.mateIn(3), searchWith(new NullMove(false), ZUGZWANG, 6).best);
        Node guarded = searchWith(new NullMove(), ZUGZWANG, 6);
        assertEquals(Score.mateIn(3), guarded.best);
        assertEquals("Ra6", Searches.san(ZUGZWANG, guarded.bestMove));
    }

    @Test
    void nullMoveMisjudgesAPawnEndingUnlessPawnsMayNotPass() {
        String fen = "8/8/8/3p4/3P1k2/1K6/8/8 w - - 0 1";
        int full = Searches.search(fen, 6, "pvs", "quiescence").value();
        assertTrue(Math.abs(searchWith(new NullMove(false), fen, 6).best - full) > Technique.PAWN / 2);
        assertEquals(full, searchWith(new NullMove(), fen, 6).best);
    }

    @Test
    void atTheHorizonAQueenTakesAGuardedPawnUnlessQuiescenceSeesTheReply() {
        String fen = "4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1";
        assertEquals(
                "Qxd5", Searches.san(fen, Searches.search(fen, 1, "failsoft").move()));
        assertNotEquals(
                "Qxd5", Searches.san(fen, Searches.search(fen, 1, "quiescence").move()));
    }

    @Test
    void aCheckPushesALossOverTheHorizonUnlessChecksAreExtended() {
        // The knight in the corner is lost. Two plies are just enough to waste on a check and its answer.
        String fen = "N7/1b6/8/b7/7k/8/6PP/6K1 w - - 0 1";
        Result blind = Searches.search(fen, 2, "quiescence");
        assertEquals("g3+", Searches.san(fen, blind.move()));
        assertTrue(Searches.search(fen, 2, "extensions").value() < blind.value() - 2 * Technique.PAWN);
    }

    @Test
    void aSmotheredMateLiesBeyondTheDepthUnlessChecksAreExtended() {
        String fen = "r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1";
        assertFalse(Score.isMate(Searches.search(fen, 4, "pvs", "quiescence").value()));
        assertEquals(Score.mateIn(7), Searches.search(fen, 4, "extensions").value());
    }

    @Test
    void typeBNeverLooksAtAnUglySacrificeThatTheFullWidthFinds() {
        String fen = "r6k/6pp/7N/8/2Q5/8/8/6K1 w - - 0 1";
        assertFalse(Score.isMate(Searches.search(fen, 3, "type-b").value()));
        assertEquals(
                "Qg8+",
                Searches.san(fen, Searches.search(fen, 3, "pvs", "quiescence").move()));
    }
}
