package robusta.analysis.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.analysis.Evaluation;
import robusta.chess.Colour;
import robusta.score.Score;

class MarksTest {
    private static Outlook outlook(String text) {
        if (!text.startsWith("#")) {
            return new Outlook(Integer.parseInt(text), -1);
        }
        int moves = Integer.parseInt(text.substring(1));
        return new Outlook(moves * Double.POSITIVE_INFINITY, Math.abs(moves));
    }

    @ParameterizedTest(name = "{0} to {1}")
    @CsvSource({
        "0,-54,UNMARKED",
        "0,-55,INACCURACY",
        "0,-110,INACCURACY",
        "0,-111,MISTAKE",
        "0,-168,MISTAKE",
        "0,-169,BLUNDER",
        "1500,900,UNMARKED",
        "100,300,UNMARKED",
        "#2,#5,UNMARKED",
        "#-5,#-1,UNMARKED",
        "-900,#3,UNMARKED",
        "#2,1000,INACCURACY",
        "#2,701,MISTAKE",
        "#2,700,BLUNDER",
        "#2,#-2,BLUNDER",
        "-1000,#-3,INACCURACY",
        "-701,#-3,MISTAKE",
        "-700,#-3,BLUNDER"
    })
    void movesAreGradedByLichessRules(String before, String after, Verdict verdict) {
        assertEquals(verdict, Verdict.of(outlook(before), outlook(after)));
    }

    @Test
    void accuracyBlendsAWeightedAndAHarmonicMean() {
        // White's moves score 100 and 10.85, with weights 0.5 and 12: the means are 14.4 and 19.6.
        Evaluation level = new Evaluation(0, -1);
        List<Evaluation> game =
                Stream.of(level, level, level, new Evaluation(-Score.MATE, 1)).toList();
        assertEquals(17.0, Accuracy.of(game, Colour.WHITE, IntStream.of(0, 2)).orElseThrow());
        assertEquals(100, Accuracy.of(game, Colour.BLACK, IntStream.of(1)).orElseThrow());
    }

    @ParameterizedTest(name = "{0} covers {1}: {2}")
    @CsvSource({
        "nodes 200,nodes 200,true",
        "nodes 300,nodes 200,true",
        "nodes 100,nodes 200,false",
        "depth 30,nodes 1,false",
        "nodes 200,nodes 200 depth 9,true",
        "nodes 200 movetime 5,nodes 200,false"
    })
    void anEffortCoversThoseThatEndNoLater(String earlier, String asked, boolean covers) {
        Effort effort = Effort.parse(earlier).orElseThrow();
        assertEquals(earlier, effort.text());
        assertEquals(covers, effort.covers(Effort.parse(asked).orElseThrow()));
    }
}
