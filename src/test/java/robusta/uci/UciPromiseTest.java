package robusta.uci;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import robusta.search.params.Tunable;
import robusta.testing.Release;

class UciPromiseTest {
    private static final Pattern OPTION =
            Pattern.compile("option (name .+ type \\w+)(?: default \\S+)?(?: min (\\S+) max (\\S+))?.*");

    private record Range(long min, long max) {}

    /** By name and type. An option that is no number has the range from 0 to 0. */
    private static Map<String, Range> options(List<String> lines) {
        Map<String, Range> options = new TreeMap<>();
        for (String line : lines) {
            Matcher option = OPTION.matcher(line);
            assertTrue(option.matches(), line);
            options.put(
                    option.group(1),
                    option.group(2) == null
                            ? new Range(0, 0)
                            : new Range(Long.parseLong(option.group(2)), Long.parseLong(option.group(3))));
        }
        return options;
    }

    @ParameterizedTest
    @EnumSource
    void everyOptionRemainsAndTakesItsOldValues(Release release) throws IOException {
        assertKept(
                release,
                options(release.lines("options.txt")),
                options(Dialogue.of("uci").starting("option ")));
    }

    @ParameterizedTest
    @EnumSource
    void soDoesEveryOptionOfATuningRun(Release release) throws IOException {
        Map<String, Range> now = new TreeMap<>();
        for (Tunable tunable : Tunable.all()) {
            now.put("name " + tunable.name() + " type spin", new Range(tunable.min(), tunable.max()));
        }
        assertKept(release, options(release.lines("tuning-options.txt")), now);
    }

    private static void assertKept(Release release, Map<String, Range> then, Map<String, Range> now) {
        release.assertKept(then.keySet(), now.keySet());
        then.forEach((name, old) -> assertTrue(
                now.get(name).min() <= old.min() && now.get(name).max() >= old.max(), name + " has narrowed"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            uci | id name Robusta \\S+
            d | Fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
            d | Key: \\p{XDigit}{16}
            eval | Evaluation: [+-]\\d+\\.\\d\\d \\(white side\\)
            go perft 2 | e2e4: 20
            go perft 2 | Nodes searched: 400
            go depth 2 | info depth 2 seldepth \\d+ multipv 1 score cp -?\\d+ nodes \\d+ nps \\d+ hashfull \\d+ tbhits 0 time \\d+ pv( \\w{4})+
            go depth 2 | bestmove \\w{4} ponder \\w{4}
            setoption name UCI_ShowWDL value true; go depth 1 | info depth 1 .* score cp -?\\d+ wdl \\d+ \\d+ \\d+ nodes .*
            setoption name Hash value 0 | info string error: .+
            position fen 8/8 w; go depth 1 | bestmove 0000
            position fen R6k/8/6K1/8/8/8/8/8 b; go | info depth 0 score mate 0
            position fen R6k/8/6K1/8/8/8/8/8 b; go | bestmove \\(none\\)
            go mate 1 | info string proved that there is no mate in 1
            """)
    void everyLineKeepsItsForm(String commands, String form) {
        List<String> lines = Dialogue.of(commands.split("; ")).lines();
        assertEquals(1, lines.stream().filter(line -> line.matches(form)).count(), lines::toString);
    }
}
