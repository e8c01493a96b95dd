package robusta.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.testing.ScratchFolders;
import robusta.testing.SharedData;

/** A seeded property, run by Jupiter because jqwik reports a test without its data as failed, not skipped. */
class DamagedTableTest {
    @ParameterizedTest
    @ValueSource(strings = {"KRvK", "KPvK", "KBBvK", "KRvKR", "KPvKP", "KPPvK"})
    void damageNeverThrowsOrHangs(String material) throws IOException {
        Path soundTables = SharedData.path("syzygy");
        Random random = new Random(5);
        for (int i = 0; i < 25; i++) {
            damageAndProbe(soundTables, material + ".rtbw", random);
            damageAndProbe(soundTables, material + ".rtbz", random);
        }
    }

    private static void damageAndProbe(Path soundTables, String name, Random random) throws IOException {
        byte[] bytes = Files.readAllBytes(soundTables.resolve(name));
        // Most of the structure is near the start, so choose the damaged stretch on a logarithmic scale.
        int reach = Math.min(bytes.length, 16 << random.nextInt(14));
        for (int hits = 1 + random.nextInt(1 + reach / 64); hits > 0; hits--) {
            bytes[random.nextInt(reach)] = (byte) random.nextInt();
        }
        Path folder = ScratchFolders.create("damaged");
        Path damaged = Files.write(folder.resolve(name), bytes);
        List<String> warnings = new ArrayList<>();
        Tablebases tables = Tablebases.open(folder + File.pathSeparator + soundTables, warnings::add);
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> probeAround(tables.newProber(), name, random));
        assertTrue(warnings.size() <= 1, warnings::toString);
        warnings.forEach(warning -> assertTrue(warning.contains(damaged.toString()), warning));
    }

    private static void probeAround(Prober prober, String name, Random random) {
        String[] sides = name.split("[v.]", -1);
        for (int i = 0; i < 10; i++) {
            Position position = RandomEndings.of(sides[0] + sides[1].toLowerCase(Locale.ROOT), 0, random);
            long key = position.key();
            int wdl = prober.wdl(position);
            assertTrue(wdl == Prober.FAILED || (wdl >= Wdl.LOSS && wdl <= Wdl.WIN));
            int dtz = prober.dtz(position);
            assertTrue(dtz == Prober.FAILED || (dtz > -10_000 && dtz < 10_000));
            RootRanking.rank(prober, position, MoveGenerator.legalMoves(position), true)
                    .ifPresent(kept -> assertTrue(kept.moves().length > 0));
            assertEquals(key, position.key());
        }
    }
}
