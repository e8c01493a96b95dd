package robusta.search.job;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.score.Bound;
import robusta.score.WinChances;
import robusta.testing.RandomGames;

/** The small rules round the search: time, votes, and what a score means. */
class DecisionsTest {
    @Property(tries = 500, seed = "7")
    void noMoveSpendsTheWholeClock(
            @ForAll long remaining,
            @ForAll long increment,
            @ForAll @IntRange(max = 100) int movesToGo,
            @ForAll @IntRange(min = 1) int moveNumber) {
        TimeBudget budget =
                TimeBudget.of(Limits.NONE.withClock(new Limits.Clock(remaining, increment, movesToGo)), moveNumber);
        assertTrue(0 <= budget.softMillis() && budget.softMillis() <= budget.hardMillis());
        assertTrue(remaining > 0 ? budget.hardMillis() < remaining : budget.hardMillis() == 0);
    }

    @Property(tries = 50, seed = "7")
    void aLongGameKeepsTimeForAStall(
            @ForAll @IntRange(min = 200, max = 60_000) int start,
            @ForAll @IntRange(min = 10, max = 2000) int increment) {
        long remaining = start;
        for (int move = 0; move < 300; move++) {
            remaining -= TimeBudget.of(Limits.NONE.withClock(new Limits.Clock(remaining, increment, 0)), move + 1)
                    .hardMillis();
            assertTrue(remaining > 100, remaining + " ms after move " + move);
            remaining += increment;
        }
    }

    @Test
    void theSameClockBuysMoreThoughtLaterInTheGame() {
        Limits limits = Limits.NONE.withClock(new Limits.Clock(60_000, 0, 0));
        assertTrue(TimeBudget.of(limits, 5).softMillis()
                < TimeBudget.of(limits, 30).softMillis());
        assertEquals(TimeBudget.of(limits, 60), TimeBudget.of(limits, 200));
    }

    @Test
    void aChangingMindAndAFallingScoreGetMoreTime() {
        TimeBudget budget = TimeBudget.of(Limits.NONE.withClock(new Limits.Clock(60_000, 0, 0)), 20);
        double calm = budget.scaledSoftMillis(0.5, 3, 0, 0);
        assertTrue(budget.scaledSoftMillis(0.5, 3, 2, 0) > calm);
        assertTrue(budget.scaledSoftMillis(0.5, 3, 0, 30) > calm);
        assertTrue(budget.scaledSoftMillis(0, 0, 100, 1000) < budget.hardMillis());
    }

    @Test
    void aFloodOfRootMovesIsThinnedOut() {
        SearchJob job = new SearchJob(RandomGames.position(1), Limits.NONE);
        long admitted = LongStream.range(0, 6000).filter(job::admitsCurrentMove).count();
        assertEquals(3 * SearchJob.CURRENT_MOVES_PER_SECOND, admitted); // none in the first three seconds
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            two threads outvote one      | 1:20:30 2:20:28 2:19:29    | 2
            depth counts                 | 1:10:30 2:20:30            | 2
            the main thread wins a tie   | 1:20:30 2:20:30            | 1
            a mate overrules             | 1:20:30 1:20:30 2:5:31990  | 2
            the shorter mate wins        | 1:30:31980 2:5:31990       | 2
            a known loss is never chosen | 1:30:-31980 2:5:-900       | 2
            """)
    void threadsVote(String guards, String movesDepthsAndScores, int winner) {
        List<Line> lines = Arrays.stream(movesDepthsAndScores.split(" ", -1))
                .map(line -> Arrays.stream(line.split(":", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .map(line -> new Line(line[1], line[1], line[2], Bound.EXACT, List.of(line[0])))
                .toList();
        assertEquals(winner, Votes.winner(lines).firstMove());
    }

    @Property(tries = 200, seed = "8")
    void aHundredCentipawnsIsEvenOddsOfWinning(
            @ForAll long seed, @ForAll @IntRange(min = -2000, max = 2000) int score) {
        Position position = RandomGames.position(seed);
        WinChances outcome = WinChances.of(score, position);
        int centipawns = WinChances.centipawns(score);
        assertTrue(outcome.draw() >= 0);
        assertEquals(outcome.win(), WinChances.of(-score, position).loss());
        assertTrue(position.hasDeadMaterial() || centipawns == 100 || (centipawns > 100) == (outcome.win() > 500));
    }
}
