package robusta.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.nnue.Evaluator;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Limits;
import robusta.search.job.SearchJob;
import robusta.testing.Positions;

class QuiescenceTest {
    private static final class Material implements Evaluator {
        @Override
        public void reset(Position root) {}

        @Override
        public void push(Position position, int move) {}

        @Override
        public void pop() {}

        @Override
        public int evaluate(Position position) {
            return See.materialLead(position, position.sideToMove());
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one block of several holds      | start                                   | e2e4 d7d5 f1b5
            only a block meets a skewer     | 2r5/p7/8/2k5/8/3b4/7P/2R3KB b - - 0 1   |
            """)
    void aCheckWinsNothingThatAnEvasionCanKeep(String guards, String fen, String moves) {
        Walker walker =
                new Walker(new Material(), new TranspositionTable(1), Histories.newPawnTable(), Corrections.newTable());
        walker.start(new SearchJob(Positions.after(fen, moves), Limits.NONE));
        assertEquals(0, new Quiescence(walker).search(walker.root, -2000, 2000));
    }
}
