package robusta.uci;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SavedHashTest {
    private static final String SAVE = "setoption name Save Hash";
    private static final String LOAD = "setoption name Load Hash";
    private static final String GO = "go depth 9";

    @TempDir
    Path folder;

    private Dialogue run(int megabytes, String... commands) {
        Stream<String> setUp = Stream.of(
                "setoption name Hash value " + megabytes,
                "setoption name HashFile value " + folder.resolve("a b.hash"));
        return Dialogue.of(Stream.concat(setUp, Stream.of(commands)).toArray(String[]::new));
    }

    private static long nodes(Dialogue dialogue) {
        assertEquals(List.of(), dialogue.errors());
        String finished = dialogue.starting("info depth 9 ").stream()
                .filter(line -> !line.contains("bound "))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(finished.replaceAll(".* nodes (\\d+) .*", "$1"));
    }

    @Test
    void aLoadedTableOutlastsANewGameButNotClearHash() {
        long fresh = nodes(run(1, "go depth 11", SAVE));
        long resumed = nodes(run(2, LOAD, "ucinewgame", GO));
        assertTrue(resumed < fresh / 2, resumed + " of " + fresh);
        assertEquals(fresh, nodes(run(1, LOAD, "setoption name Clear Hash", GO)));
        assertEquals(fresh, nodes(run(1, LOAD, "go depth 1", "ucinewgame", GO)));
    }

    @Test
    void anEmptyOrWeakenedTableNeverReplacesTheFile() throws IOException {
        run(1, "go depth 3", SAVE);
        byte[] saved = Files.readAllBytes(folder.resolve("a b.hash"));
        List<String> errors = run(1, SAVE, "setoption name Skill Level value 19", "go depth 1", SAVE)
                .errors();
        assertTrue(
                errors.get(0).contains("the table is empty") && errors.get(1).contains("weakened"), errors::toString);
        assertArrayEquals(saved, Files.readAllBytes(folder.resolve("a b.hash")));
    }

    @Test
    void aForeignFileIsRefusedAndLeftAlone() throws IOException {
        Path letter = Files.writeString(folder.resolve("a b.hash"), "Dear Sir");
        Dialogue dialogue = run(1, LOAD, "go depth 1", SAVE, "setoption name HashFile value <empty>", LOAD);
        assertEquals(3, dialogue.errors().size(), dialogue::toString);
        assertTrue(dialogue.errors().get(2).endsWith("set HashFile first"));
        assertEquals("Dear Sir", Files.readString(letter));
    }
}
