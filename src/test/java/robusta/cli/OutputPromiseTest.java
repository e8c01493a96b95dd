package robusta.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.testing.CommandResult;
import robusta.testing.Release;

/** The lines and JSON that programs read. In a command, {@code _} is a space and {@code @} names a file of the release. */
class OutputPromiseTest {
    static String output(Release release, String command) {
        CommandResult result = Commands.run(Arrays.stream(command.split(" +"))
                .map(word ->
                        word.startsWith("@") ? release.file(word.substring(1)).toString() : word.replace('_', ' '))
                .toArray(String[]::new));
        assertEquals(ExitCode.DONE, result.exitCode(), result.err());
        return result.out().replace("\r\n", "\n");
    }

    /** Every path to a value, with the value's type. A version is kept too, as it rises only with a break. */
    private static Set<String> keys(String json) {
        Set<String> keys = new TreeSet<>();
        addKeys("", JsonParser.parseString(json), keys);
        return keys;
    }

    private static void addKeys(String path, JsonElement json, Set<String> keys) {
        if (json.isJsonObject()) {
            json.getAsJsonObject().asMap().forEach((key, value) -> addKeys(path + "." + key, value, keys));
        } else if (json.isJsonArray()) {
            json.getAsJsonArray().forEach(item -> addKeys(path + "[]", item, keys));
        } else if (json instanceof JsonPrimitive value) {
            String type = value.isNumber() ? "number" : value.isBoolean() ? "boolean" : "string";
            keys.add(path + ": " + (path.matches(".*\\.(version|status)") ? value : type));
        }
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            FIRST  | analyse.json      | analyse --moves e4 --depth 2 --multipv 2 --json
            FIRST  | analyse-mate.json | analyse 7k/8/6K1/8/8/8/8/R7_w_-_-_0_1 --depth 4 --json
            FIRST  | analyse-over.json | analyse R6k/8/6K1/8/8/8/8/8_b_-_-_0_1 --depth 1 --json
            FIRST  | epd.json          | epd @suite.epd --depth 3 --json
            FIRST  | lab.json          | lab --depth 2 --only ordering,split --json
            FIRST  | lab-list.json     | lab --list --json
            FIRST  | lab-theory.json   | lab --synthetic 3 --depth 2 --json
            SECOND | solve.json        | solve kbK5/pp6/1P6/8/8/8/8/R7_w_-_-_0_1 --mate 2 --json
            SECOND | book-show.json    | book show @games.bin --json
            """)
    void everyJsonKeyRemains(Release release, String file, String command) throws IOException {
        Set<String> then = keys(Files.readString(release.file(file)));
        assertTrue(then.size() > 3, then::toString);
        release.assertKept(then, keys(output(release, command)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            perft 2                         | 400 nodes \\d+ nps\\n
            perft 2 --divide                | a2a3: 20\\n(\\w{4}: 20\\n){19}400 nodes \\d+ nps\\n
            perft --suite @perft.epd        | 420 nodes \\d+ nps\\n2 of 2 counts match\\n
            epd @suite.epd --depth 3        | (?s).*\\npoints 10 of 10\\nsolved 2 of 2\\n
            genfens 2 seed 1 book None      | (info string genfens \\S+ [wb] \\S+ \\S+ \\d+ \\d+\\n){2}
            spsa                            | (\\w+, int(, -?\\d+){3}(, [\\d.]+){2}\\n)+
            """)
    void everyLineKeepsItsForm(String command, String form) {
        String output = output(Release.FIRST, command);
        assertTrue(output.matches(form), output);
    }
}
