package robusta.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Draws;
import robusta.chess.Legality;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.endgame.MateTable;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchReport;
import robusta.testing.RandomGames;

class HandicapTest {
    private static final String MIDDLEGAME = "r2q1rk1/pp1bbppp/2np1n2/2p1p3/2P1P3/2NPBN2/PP2BPPP/R2Q1RK1 b - - 5 9";
    private static final int TRIALS = 100;

    private static Engine atLevel(int elo) {
        Engine engine = Engines.seeded(7);
        engine.setLimitStrength(true);
        engine.setElo(elo);
        return engine;
    }

    /** In how many of {@link #TRIALS} games the level answers these moves with that one. */
    private static int timesPlayed(int elo, String fen, String moves, String answer) {
        Position position = Fen.parse(fen);
        San.playAll(position, moves);
        int times = 0;
        try (Engine engine = atLevel(elo)) {
            for (int game = 0; game < TRIALS; game++) {
                engine.newGame();
                times += Engines.bestMove(engine.search(position, Limits.NONE)).equals(answer) ? 1 : 0;
            }
        }
        return times;
    }

    @Test
    void aRatingBetweenTwoRungsSharesItsMovesBetweenThem() {
        assertEquals(1400, Level.of(1600, 0.7).elo());
        assertEquals(1700, Level.of(1600, 0.6).elo());
        for (int elo = Level.MIN_ELO; elo <= Level.MAX_ELO; elo += 300) {
            assertEquals(elo, Level.of(elo, 0).elo());
            assertEquals(elo, Level.of(elo, 0.999).elo());
        }
    }

    @Test
    void aMisjudgementIsBoundedAndLastsTheGame() {
        SplittableRandom random = new SplittableRandom(1);
        int largest = 0;
        for (int game = 0; game < 200; game++) {
            Dice dice = new Dice(random.nextLong());
            assertEquals(dice.error(42, 1, 500), dice.error(42, 1, 500));
            largest = Math.max(largest, Math.abs(dice.error(42, 1, 500)));
        }
        assertTrue(largest > 250 && largest <= 500, "the largest was " + largest);
    }

    @ParameterizedTest
    @ValueSource(ints = {1200, 2300})
    void neitherTimeNorThreadsChangeALevel(int elo) {
        try (Engine plain = atLevel(elo);
                Engine mighty = atLevel(elo)) {
            mighty.setThreads(3);
            SearchReport expected = plain.search(Fen.parse(MIDDLEGAME), Limits.NONE.withMoveMillis(60_000));
            SearchReport actual = mighty.search(Fen.parse(MIDDLEGAME), Limits.NONE);
            assertEquals(expected.nodes(), actual.nodes());
            assertEquals(expected.lines(), actual.lines());
        }
    }

    @Test
    void skillLevelIsARatingWhichUciEloOverrules() {
        try (Engine rated = atLevel(2000);
                Engine skilled = Engines.seeded(7)) {
            rated.setSkillLevel(0);
            Options.set(skilled, "Skill Level", "10");
            Position position = Fen.parse(MIDDLEGAME);
            SearchReport expected = rated.search(position, Limits.NONE);
            assertEquals(expected.lines(), skilled.search(position, Limits.NONE).lines());
            skilled.setSkillLevel(20);
            assertTrue(skilled.search(position, Limits.NONE.withNodes(20_000)).nodes() >= 20_000);
            assertTrue(expected.nodes() < 20_000);
        }
    }

    @Test
    void gamesVary() {
        Set<String> firstMoves = new HashSet<>();
        try (Engine engine = atLevel(Level.MIN_ELO)) {
            for (int game = 0; game < 40; game++) {
                engine.newGame();
                firstMoves.add(Engines.bestMove(engine.search(Fen.parse(Fen.START), Limits.NONE)));
            }
        }
        assertTrue(firstMoves.size() > 2, firstMoves.toString());
    }

    @ParameterizedTest
    @ValueSource(ints = {800, 1200, 1600})
    void weakLevelsOpenCastleAndCaptureLikePeople(int elo) {
        try (LevelGames games = new LevelGames(elo, elo, 1)) {
            LevelGames.Style style = games.style(10);
            assertTrue(style.mainFirstMoves >= 9, style::toString);
            assertTrue(style.sidesCastled >= 14, style::toString);
            assertTrue(style.queensOffered > 10 && style.queensTaken >= 0.9 * style.queensOffered, style::toString);
        }
    }

    @Test
    void theLowestLevelAlwaysRecaptures() {
        String fen = "r2q1rk1/pp3ppp/8/8/8/8/PP3PPP/R2Q2K1 w";
        assertEquals(TRIALS, timesPlayed(500, fen, "Qxd8", "a8d8") + timesPlayed(500, fen, "Qxd8", "f8d8"));
    }

    @Test
    void aBeginnerMissesLongAndBackwardMatesMoreThanShortOnes() {
        int forward = timesPlayed(800, "6k1/5ppp/R7/8/8/8/8/4K3 w", "", "a6a8");
        int far = timesPlayed(800, "6k1/5ppp/8/8/8/8/8/R3K3 w", "", "a1a8");
        int farBack = timesPlayed(800, "R7/7p/8/8/8/6K1/8/7k w", "", "a8a1");
        assertTrue(TRIALS > forward && forward > far && far > farBack, forward + " " + far + " " + farBack);
        assertTrue(timesPlayed(1700, "R7/7p/8/8/8/6K1/8/7k w", "", "a8a1") > forward);
    }

    @Test
    void anAmateurGivesLegalLinesAndTheSameMoveHoweverManyAreShown() {
        try (Engine engine = atLevel(800)) {
            for (long seed = 0; seed < 60; seed++) {
                Position position = RandomGames.position(seed);
                int legalMoves = MoveGenerator.count(position);
                engine.setMultiPv(2);
                List<Line> two = engine.search(position, Limits.NONE).lines();
                engine.setMultiPv(5);
                List<Line> five = engine.search(position, Limits.NONE).lines();
                assertEquals(
                        Math.min(5, legalMoves),
                        five.stream().map(Line::firstMove).distinct().count());
                assertTrue(five.stream().allMatch(line -> Legality.isLegal(position, line.firstMove())));
                if (legalMoves > 0 && position.pieceCount() > 10) {
                    assertEquals(two.get(0).firstMove(), five.get(0).firstMove(), Fen.format(position));
                }
            }
        }
    }

    @Test
    void anAmateurObeysAStopInAThicketOfCaptures() {
        Position position = Fen.parse("k7/pp6/2qqqq2/2QQQQ2/2qqqq2/2QQQQ2/6PP/7K w");
        try (Engine engine = atLevel(1700)) {
            SearchReport report = Engines.searchStopped(engine, position, Limits.NONE);
            assertTrue(report.nodes() < 10_000, report::toString);
            assertTrue(Legality.isLegal(position, report.lines().get(0).firstMove()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"8/8/8/4k3/8/8/8/KQ6 w", "kr6/8/8/8/3K4/8/8/8 b"})
    void theLowestLevelMatesABareKing(String fen) {
        Position position = Fen.parse(fen);
        MateTable.solveFor(position);
        try (Engine engine = atLevel(Level.MIN_ELO)) {
            while (MoveGenerator.count(position) > 0 && !Draws.isDraw(position)) {
                position.make(
                        engine.search(position, Limits.NONE).lines().get(0).firstMove());
            }
        }
        assertTrue(position.inCheck() && MoveGenerator.count(position) == 0, Fen.format(position));
    }
}
