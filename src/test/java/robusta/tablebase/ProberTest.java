package robusta.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.testing.SharedData;

class ProberTest {
    static Tablebases sharedTables() {
        return Tablebases.open(SharedData.path("syzygy").toString(), warning -> fail(warning));
    }

    private static List<String> probes() throws IOException {
        return Files.readAllLines(SharedData.path("syzygy/probes.epd"));
    }

    private static Position position(String probe) {
        return Fen.parse(probe.substring(0, probe.indexOf(" wdl")));
    }

    private static int operand(String probe, String opcode) {
        int start = probe.indexOf(opcode) + opcode.length();
        return Integer.parseInt(probe.substring(start, probe.indexOf(';', start)));
    }

    private static int checkAll(Prober prober, List<String> probes) {
        for (String probe : probes) {
            Position position = position(probe);
            String before = Fen.format(position);
            assertEquals(operand(probe, " wdl "), prober.wdl(position), probe);
            if (probe.contains(" dtz ")) {
                assertEquals(operand(probe, " dtz "), prober.dtz(position), probe);
            }
            assertEquals(before, Fen.format(position));
        }
        return probes.size();
    }

    @Test
    void givesEveryKnownValueToThreadsThatRaceToMapTheFiles() throws Exception {
        Tablebases tables = sharedTables();
        List<String> probes = probes();
        Callable<Integer> check = () -> checkAll(tables.newProber(), probes);
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            for (Future<Integer> checked : threads.invokeAll(Collections.nCopies(3, check))) {
                assertEquals(1520, checked.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void allocatesNothing() throws IOException {
        Prober prober = sharedTables().newProber();
        Position[] positions = probes().stream().map(ProberTest::position).toArray(Position[]::new);
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The first round maps the files, and the JVM may itself allocate once when it compiles a method.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 10 && least > 0; round++) {
            long before = meter.getCurrentThreadAllocatedBytes();
            for (Position position : positions) {
                prober.wdl(position);
                prober.dtz(position);
            }
            least = Math.min(least, meter.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a castling right | 4k3/8/8/8/8/8/8/4K2R w K - 0 1
            a missing table  | 4k3/8/8/8/8/8/8/RR2K1N1 w - - 0 1
            too many men     | 4k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1
            """)
    void failsWhereItCannotAnswer(String guards, String fen) {
        Prober prober = sharedTables().newProber();
        assertEquals(Prober.FAILED, prober.wdl(Fen.parse(fen)));
        assertEquals(Prober.FAILED, prober.dtz(Fen.parse(fen)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            bare kings  | 4k3/8/8/8/8/8/8/4K3 w - - 0 1  |  0 |  0
            mated       | R3k3/8/4K3/8/8/8/8/8 b - - 0 1 | -2 | -1
            mate in one | 4k3/8/4K3/8/8/8/8/R7 w - - 0 1 |  2 |  1
            stalemate   | 4k3/4P3/4K3/8/8/8/8/8 b - - 0 1 | 0 |  0
            """)
    void knowsTheEndsOfAGame(String guards, String fen, int wdl, int dtz) {
        Prober prober = sharedTables().newProber();
        assertEquals(wdl, prober.wdl(Fen.parse(fen)));
        assertEquals(dtz, prober.dtz(Fen.parse(fen)));
    }
}
