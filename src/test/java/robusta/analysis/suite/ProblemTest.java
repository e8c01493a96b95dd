package robusta.analysis.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.io.LineReader;
import robusta.io.TextInput;
import robusta.notation.Epd;
import robusta.notation.EpdReader;
import robusta.notation.San;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.job.Line;
import robusta.search.job.SearchReport;
import robusta.testing.SharedData;

class ProblemTest {
    private static Problem problem(String operations) {
        return Problem.of(Epd.parse("7k/1P6/6K1/8/8/8/8/R7 w - - " + operations), 1);
    }

    private static Line answer(Problem problem, String move, int score, int depth) {
        return new Line(depth, depth, score, Bound.EXACT, List.of(San.parse(problem.position(), move)));
    }

    @ParameterizedTest(name = "{0}: {1}, mate in {2}")
    @CsvSource(delimiter = '|', textBlock = """
            bm Ra8# b7b8q                 | b8Q | 0  | true  | 0
            bm Ra8# b7b8q                 | b8R | 0  | false | 0
            bm b8 = R +, Ra8 # !          | b8R | 0  | true  | 0
            bm 1. Ra2 or 1.Ra3            | Ra3 | 0  | true  | 0
            bm # 3                        | Ra2 | 4  | false | 0
            bm Ra8 = Ra7                  | Ra7 | 0  | true  | 0
            am Ra2 Ra3                    | Ra3 | 0  | false | 0
            am Ra2 Ra3                    | Ra4 | 0  | true  | 0
            bm #3                         | Ra2 | 2  | true  | 0
            dm 3                          | Ra2 | 4  | false | 0
            dm 3                          | Ra2 | -2 | false | 0
            bm #-3                        | Ra2 | -3 | true  | 0
            bm Ra8; dm 1                  | Ra8 | 0  | false | 0
            bm Ra8; c0 "Ra8=10, b8=Q=7"   | b8Q | 0  | false | 7
            c8 "10 7"; c9 "a1a8 b7b8q"    | Ra8 | 0  | true  | 10
            bm Ra8; c0 "depth=12"         | Ra8 | 0  | true  | 0
            id "asks nothing"             | Ra8 | 1  | false | 0
            """)
    void anAnswerMustMeetEveryDemand(String operations, String move, int mate, boolean solved, int points) {
        Problem problem = problem(operations);
        int score = mate > 0 ? Score.mateIn(2 * mate - 1) : mate < 0 ? Score.matedIn(-2 * mate) : 50;
        Line answer = answer(problem, move, score, 1);
        assertEquals(solved, problem.isSolvedBy(answer));
        assertEquals(points, problem.pointsFor(answer.firstMove()));
    }

    @Test
    void theSolutionDatesFromWhenTheAnswerStayedRight() {
        Problem problem = problem("bm Ra8");
        Attempt.SolutionWatch watch = new Attempt.SolutionWatch(problem);
        List<String> moves = List.of("Ra8", "Ra2", "Ra8", "Ra8");
        for (int depth = 1; depth <= moves.size(); depth++) {
            watch.onReport(new SearchReport(List.of(answer(problem, moves.get(depth - 1), 0, depth)), 0, 0, depth, 0));
        }
        assertEquals(3, watch.solution.lines().get(0).depth());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "wac,300,0", "bratko-kopec,24,0", "sts,1500,15000", "zugzwang,9,0",
        "eigenmann-endgames,100,0", "arasan2024,200,0", "mates,500,0", "mates-easy,150,0"
    })
    void publicSuitesAreReadWhole(String suite, int positions, int mostPoints) throws IOException {
        int count = 0;
        int points = 0;
        try (LineReader lines = TextInput.QUIET.open(SharedData.path("suites/" + suite + ".epd"))) {
            EpdReader reader = new EpdReader(lines);
            for (Epd epd = reader.next(); epd != null; epd = reader.next()) {
                Problem problem = Problem.of(epd, ++count);
                assertTrue(problem.isTest(), problem.id());
                points += problem.mostPoints();
            }
        }
        assertEquals(List.of(positions, mostPoints), List.of(count, points));
    }
}
