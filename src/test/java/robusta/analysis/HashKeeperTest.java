package robusta.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import robusta.engine.Engine;
import robusta.notation.Fen;
import robusta.search.job.Limits;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

class HashKeeperTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @SuppressWarnings("try")
    void savesWhileTheSearchIsStillRunning(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("night.hash");
        List<String> warnings = new CopyOnWriteArrayList<>();
        try (Analyst analyst = new Analyst(new Engine(2, 1));
                HashKeeper keeper = HashKeeper.open(analyst, file, Duration.ofMillis(100), warnings::add)) {
            analyst.search(Fen.parse(Fen.START), Limits.NONE.withDepth(1), List.of(), 1, new SearchListener() {
                @Override
                public void onReport(SearchReport report) {
                    file.toFile().delete(); // only a save during the search counts
                    while (!Files.exists(file)) {
                        LockSupport.parkNanos(1_000_000);
                    }
                }
            });
            assertEquals(OptionalInt.of(2), HashKeeper.savedMegabytes(file));
        }
        assertEquals(List.of(), warnings);
    }
}
