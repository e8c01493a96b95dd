package robusta.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.score.Bound;
import robusta.search.job.Line;

class FindingsTest {
    /** Events: MOVE:SCORE beats the window, "&lt;SCORE" fails low, "," finishes a line and "." an iteration. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            nothing new                   | 1:30 , .                        | 1:30
            the best move has failed low  | 1:30 , . <-80                   | 1:-80
            it has failed high            | 1:30 , . 1:90                   | 1:90
            a new move has failed high    | 1:30 , . 2:90                   | 2:90
            and then low                  | 1:30 , . 2:90 <-10              | 2:-10
            a new move after a fail low   | 1:30 , . <-80 2:5               | 2:5
            an unfinished mate            | 1:30 , . 2:31990                | 2:30
            a proven win stands           | 1:31990 , . <500 2:600          | 1:31990
            first lines are kept          | 1:30 , 2:40 , 3:10              | 2:40 1:30
            later ones wait for their set | 1:30 , 2:20 , . 3:50 ,          | 1:30 2:20
            unless they win               | 1:30 , 2:20 , . 3:31990 , 1:40  | 3:31990 1:30
            """)
    void aStoppedSearchGivesItsLatestWord(String guards, String events, String expected) {
        Findings findings = new Findings();
        for (String event : events.split(" ", -1)) {
            switch (event.charAt(0)) {
                case ',' -> findings.finishLine();
                case '.' -> findings.finishIteration();
                case '<' -> findings.noteFailLow(Integer.parseInt(event.substring(1)));
                default ->
                    findings.noteCandidate(new Line(
                            1, 1, Integer.parseInt(event.substring(2)), Bound.EXACT, List.of(event.charAt(0) - '0')));
            }
        }
        assertEquals(
                expected,
                findings.afterAbort().stream()
                        .map(line -> line.firstMove() + ":" + line.score())
                        .collect(Collectors.joining(" ")));
    }
}
