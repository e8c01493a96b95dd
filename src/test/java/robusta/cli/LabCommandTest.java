package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import robusta.lab.MaterialEvaluator;
import robusta.score.Score;
import robusta.testing.CommandResult;

class LabCommandTest {
    private static final String GUARDED_PAWN = "4k3/8/2p5/3p4/8/8/8/3QK3 w - -";
    private static final String MATE_IN_ONE = "7k/8/6K1/8/8/8/8/R7 w - -";

    @TempDir
    Path folder;

    private static CommandResult lab(String... args) {
        CommandLine commandLine = RobustaCommand.commandLine();
        LabCommand command = commandLine.getSubcommands().get("lab").getCommand();
        command.evaluators = MaterialEvaluator::new;
        return Commands.run(
                commandLine, Stream.concat(Stream.of("lab"), Stream.of(args)).toArray(String[]::new));
    }

    private static List<JsonObject> rows(CommandResult result) {
        return JsonParser.parseString(result.out()).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static List<String> names(CommandResult result) {
        return rows(result).stream()
                .map(row -> row.get("technique").getAsString())
                .toList();
    }

    @Test
    void everyListedTechniqueGetsARowAndTheExactOnesAgree() {
        List<String> listed = lab("--list")
                .out()
                .lines()
                .map(line -> line.substring(0, line.indexOf(' ')))
                .toList();
        CommandResult result = lab("--depth", "3", "--json");
        assertEquals(33, listed.size());
        assertEquals(listed, names(result));
        assertEquals(listed, names(lab("--list", "--json")));
        JsonObject minimax = rows(result).get(0);
        assertEquals(1 + 20 + 400 + 8902, minimax.get("nodes").getAsLong());
        for (JsonObject row : rows(result)) {
            if (row.get("exact").getAsBoolean()) {
                assertEquals(minimax.get("value"), row.get("value"), row::toString);
                assertEquals(1, row.get("moveAgreement").getAsDouble(), row::toString);
            }
        }
    }

    @Test
    void optionsChooseTheRows() {
        assertEquals(List.of("hash+lmr"), names(lab("--depth", "2", "--with", "hash,LMR", "--json")));
        assertEquals(
                List.of("pvs", "hash"),
                names(lab("--depth", "2", "--only", "pvs,minimax,hash", "--without", "minimax", "--json")));
        JsonObject best = rows(lab("--depth", "2", "--with", "ordering", "--order", "best", "--no-compare", "--json"))
                .get(0);
        assertEquals(1 + 20 + 39, best.get("nodes").getAsLong());
        assertFalse(best.has("valueAgreement"));
    }

    @Test
    void tableShowsMatesAndSpeedUps() {
        CommandResult result = lab("--fen", MATE_IN_ONE, "--depth", "2", "--only", "split");
        assertTrue(result.out().matches("(?s)technique .*\\Rsplit .* #1 Ra8# +100.0% +100.0% yes +ordering\\R.*"));
        assertTrue(result.lastLine().startsWith("split with --threads 2: speed-up "), result.out());
    }

    @Test
    void suiteGivesTotalsAndRatesAndNamesABadLine() throws IOException {
        Path suite = Files.write(folder.resolve("s.epd"), List.of(GUARDED_PAWN, "8/8/8/8 w - -", MATE_IN_ONE));
        CommandResult result = lab("--suite", suite.toString(), "--depth", "1", "--only", "quiescence", "--json");
        assertEquals(ExitCode.CHECK_FAILED, result.exitCode());
        assertTrue(result.err().startsWith(suite + ":2: "), result.err());
        JsonObject row = rows(result).get(0);
        assertEquals(2, row.get("positions").getAsInt());
        assertEquals(0.5, row.get("valueAgreement").getAsDouble());
        assertEquals(0.5, row.get("moveAgreement").getAsDouble());
        assertEquals(
                ExitCode.BAD_INPUT,
                lab("--suite", suite.toString(), "--depth", "1", "--html", suite.toString())
                        .exitCode());
    }

    @Test
    void aFinishedGameHasAValueAndNoMove() {
        Path page = folder.resolve("mated.html");
        CommandResult result =
                lab("--fen", "R6k/8/6K1/8/8/8/8/8 b - -", "--depth", "2", "--json", "--html", page.toString());
        assertEquals(ExitCode.DONE, result.exitCode(), result.err());
        for (JsonObject row : rows(result)) {
            assertEquals(-Score.MATE, row.get("value").getAsInt());
            assertFalse(row.has("move"));
        }
    }

    @Test
    void pageHasThePlotAndTheTreeAndKeepsTheFileNameAsText() throws IOException {
        Path suite = Files.write(folder.resolve("a&b's.epd"), List.of(GUARDED_PAWN, MATE_IN_ONE));
        Path page = folder.resolve("lab.html");
        lab("--suite", suite.toString(), "--depth", "2", "--only", "minimax,lmr", "--html", page.toString());
        String html = Files.readString(page);
        for (String part : List.of("a&amp;b&#39;s.epd", "<title>lmr<", "<title>b^d<", "<g class=\"cut\"", "<td>lmr<")) {
            assertTrue(html.contains(part), part);
        }
    }

    @Test
    void pageSaysWhatSavesMostAndWhatChangedTheResult() throws IOException {
        Path page = folder.resolve("lab.html");
        String only = "minimax,alphabeta,quiescence";
        lab("--fen", GUARDED_PAWN, "--depth", "1", "--only", only, "--html", page.toString());
        assertTrue(Files.readString(page).contains("<dt>Changed the move here</dt><dd>quiescence</dd>"));
        JsonObject alphaBeta = rows(lab("--depth", "2", "--only", only, "--json", "--html", page.toString()))
                .get(1);
        assertEquals(1 + 20 + 400, alphaBeta.get("baseNodes").getAsLong());
        double saved = 100 - 100 * alphaBeta.get("nodes").getAsDouble() / 421;
        String answer = String.format(Locale.ROOT, "<dd>alphabeta saves %.1f%% of the nodes of minimax</dd>", saved);
        assertTrue(Files.readString(page).contains(answer), answer);
    }

    @Test
    void alphaBetaDoesNotBringBackAMinimaxThatWasLeftOut() {
        assertFalse(rows(lab("--depth", "2", "--only", "alphabeta", "--json"))
                .get(0)
                .has("base"));
    }

    @Test
    void syntheticTreesGiveARowForEachDepth() {
        List<Long> best = rows(lab("--synthetic", "3", "--depth", "4", "--json")).stream()
                .map(row -> row.get("best").getAsLong())
                .toList();
        assertEquals(List.of(3L, 5L, 11L, 17L), best);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        --json                                  | give --depth
        --depth 0                               | --depth must be at least 1
        --depth 2 --threads 0                   | --threads must be at least 1
        --depth 2 --with magic                  | no technique is called 'magic'
        --depth 2 --with minimax,pvs            | combines with nothing
        --depth 2 --with pvs --only hash        | does not go with
        --depth 2 --only pvs --without pvs      | no row
        --depth 2 --only hash --order best      | which is left out
        --depth 2 --fen nonsense                | --fen:
        --depth 2 --fen x --suite y             | not both
        --depth 2 --suite missing.epd           | no such file
        --depth 2 --html -                      | a file of its own
        --depth 9 --synthetic 30                | 30^9 leaves
        --depth 2 --synthetic 3 --with pvs      | goes only with
        """)
    void badInputIsRefusedWithItsCause(String args, String cause) {
        CommandResult result = lab(args.split(" ", -1));
        assertEquals(ExitCode.BAD_INPUT, result.exitCode());
        assertTrue(result.err().contains(cause), result.err());
        assertEquals("", result.out());
    }
}
