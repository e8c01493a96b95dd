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
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.BeforeProperty;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.testing.SharedData;

class DamagedTableProperties {
    private Path soundTables;

    @BeforeProperty
    void findTables() {
        soundTables = SharedData.path("syzygy");
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of("KRvK", "KPvK", "KBBvK", "KRvKR", "KPvKP", "KPPvK")
                .flatMap(material -> Arbitraries.of(material + ".rtbw", material + ".rtbz"));
    }

    @Property(tries = 300, seed = "5")
    void damageNeverThrowsOrHangs(@ForAll("names") String name, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] bytes = Files.readAllBytes(soundTables.resolve(name));
        // Most of the structure is near the start, so choose the damaged stretch on a logarithmic scale.
        int reach = Math.min(bytes.length, 16 << random.nextInt(14));
        for (int hits = 1 + random.nextInt(1 + reach / 64); hits > 0; hits--) {
            bytes[random.nextInt(reach)] = (byte) random.nextInt();
        }
        Path folder = Files.createTempDirectory("damaged");
        Path damaged = Files.write(folder.resolve(name), bytes);
        try {
            List<String> warnings = new ArrayList<>();
            Tablebases tables = Tablebases.open(folder + File.pathSeparator + soundTables, warnings::add);
            assertTimeoutPreemptively(Duration.ofMinutes(1), () -> probeAround(tables.newProber(), name, random));
            assertTrue(warnings.size() <= 1, warnings::toString);
            warnings.forEach(warning -> assertTrue(warning.contains(damaged.toString()), warning));
        } finally {
            Files.delete(damaged);
            Files.delete(folder);
        }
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
