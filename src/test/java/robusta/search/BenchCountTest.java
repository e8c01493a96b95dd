package robusta.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import robusta.engine.Bench;
import robusta.engine.WarmUp;
import robusta.search.job.SearchControl;

class BenchCountTest {
    private static final Path RECORD = Path.of("src/test/resources/bench-nodes.txt");

    @Test
    void playChangesOnlyOnPurpose() throws IOException {
        List<String> lines = new ArrayList<>();
        Bench.run(Bench.DEPTH.initialNumber(), new WarmUp(), new SearchControl(false), lines::add);
        String nodes = lines.get(lines.size() - 1).split(" ", -1)[0];
        assertEquals(
                Files.readString(RECORD).strip(),
                nodes,
                "the engine plays differently; if that is meant, put the new count in " + RECORD);
    }
}
