package robusta.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Draws;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.notation.Fen;
import robusta.search.job.Limits;
import robusta.search.job.SearchReport;

class HandicapTest {
    private static Engine atLevel(int elo) {
        Engine engine = Engines.seeded(7);
        engine.setLimitStrength(true);
        engine.setElo(elo);
        return engine;
    }

    @Test
    void aHigherLevelNeverSeesLessOrErrsMore() {
        for (int elo = Level.MIN_ELO; elo < Level.MAX_ELO; elo++) {
            assertTrue(Level.of(elo + 1).nodes() >= Level.of(elo).nodes(), "at " + elo);
            assertTrue(Level.of(elo + 1).misjudgement() <= Level.of(elo).misjudgement(), "at " + elo);
        }
    }

    @Test
    void aMisjudgementIsBoundedAndLastsTheGame() {
        Handicap handicap = new Handicap(new SplittableRandom(1));
        handicap.setElo(Level.MIN_ELO);
        Evaluator evaluator = handicap.misjudging(Engines.constantNetwork(0).evaluator());
        Position start = Fen.parse(Fen.START);
        evaluator.reset(start);
        int largest = 0;
        for (int game = 0; game < 200; game++) {
            handicap.newGame();
            int error = evaluator.evaluate(start);
            assertEquals(error, evaluator.evaluate(start));
            largest = Math.max(largest, Math.abs(error));
        }
        int bound = Level.of(Level.MIN_ELO).misjudgement();
        assertTrue(largest > bound / 2 && largest <= bound, largest + " of " + bound);
    }

    @Test
    void neitherTimeNorThreadsChangeALevel() {
        try (Engine plain = atLevel(1200);
                Engine mighty = atLevel(1200)) {
            mighty.setThreads(3);
            SearchReport expected = plain.search(Fen.parse(Fen.START), Limits.NONE.withMoveMillis(60_000));
            SearchReport actual = mighty.search(Fen.parse(Fen.START), Limits.NONE);
            // An aborted search still walks down to a leaf before it unwinds.
            assertEquals(Level.of(1200).nodes(), (double) actual.nodes(), 20);
            assertEquals(expected.nodes(), actual.nodes());
            assertEquals(expected.lines(), actual.lines());
        }
    }

    @Test
    void gamesVary() {
        Set<String> firstMoves = new HashSet<>();
        try (Engine engine = atLevel(Level.MIN_ELO)) {
            for (int game = 0; game < 10; game++) {
                engine.newGame();
                firstMoves.add(Engines.bestMove(engine.search(Fen.parse(Fen.START), Limits.NONE)));
            }
        }
        assertTrue(firstMoves.size() > 2, firstMoves.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"8/8/8/4k3/8/8/8/KQ6 w", "kr6/8/8/8/3K4/8/8/8 b"})
    void theLowestLevelMatesABareKing(String fen) {
        Position position = Fen.parse(fen);
        try (Engine engine = atLevel(Level.MIN_ELO)) {
            while (MoveGenerator.count(position) > 0 && !Draws.isDraw(position)) {
                position.make(
                        engine.search(position, Limits.NONE).lines().get(0).firstMove());
            }
        }
        assertTrue(position.inCheck() && MoveGenerator.count(position) == 0, Fen.format(position));
    }
}
