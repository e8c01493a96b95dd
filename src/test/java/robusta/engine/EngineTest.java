package robusta.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static robusta.engine.Engines.depth;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Position;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.score.Score;
import robusta.search.job.Limits;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

class EngineTest {
    private final Engine engine = Engines.small();
    private final Position start = Fen.parse(Fen.START);

    @AfterEach
    void close() {
        engine.close();
    }

    private long nodes(Engine searcher) {
        return searcher.search(start, depth(5)).nodes();
    }

    @Test
    void clearingMakesASearchRepeatButARepeatedSettingForgetsNothing() {
        long fresh = nodes(engine);
        engine.setHash(1);
        engine.setThreads(1);
        assertNotEquals(fresh, nodes(engine));
        engine.setThreads(3);
        engine.clear();
        engine.setThreads(1);
        assertEquals(fresh, nodes(engine));
    }

    @Test
    void enginesDoNotDisturbEachOther() {
        long alone = nodes(engine);
        engine.clear();
        try (Engine other = Engines.small()) {
            CompletableFuture<Long> meanwhile = CompletableFuture.supplyAsync(() -> nodes(other));
            assertEquals(alone, nodes(engine));
            assertEquals(alone, meanwhile.join());
        }
    }

    @Test
    void severalThreadsAgreeOnAMate() {
        engine.setThreads(3);
        SearchReport report = engine.search(Fen.parse("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), depth(4));
        assertEquals("a1a8", Engines.bestMove(report));
        assertEquals(Score.mateIn(1), report.lines().get(0).score());
        assertEquals(
                List.of(),
                engine.search(Fen.parse("R5k1/5ppp/8/8/8/8/8/4K3 b"), depth(4)).lines());
    }

    @Test
    void anInterruptEndsAnEndlessSearchAndStaysSet() {
        Thread.currentThread().interrupt();
        SearchReport report = engine.search(start, Limits.NONE);
        assertTrue(Thread.interrupted());
        assertEquals(1, report.lines().size());
    }

    @Test
    void aFailingListenerEndsEveryThreadAndTheEngineGoesOn() {
        engine.setThreads(2);
        SearchListener failing = new SearchListener() {
            @Override
            public void onReport(SearchReport report) {
                throw new ArithmeticException();
            }
        };
        assertThrows(
                ArithmeticException.class,
                () -> engine.search(start, Limits.NONE, new SearchControl(false), List.of(), failing));
        assertEquals(1, engine.search(start, depth(2)).lines().size());
    }

    @ParameterizedTest(name = "{0} = {1}")
    @CsvSource(delimiter = '|', textBlock = """
        Hash             | 0           | Hash must be a whole number from 1 to
        hash             | 99999999999 | not '99999999999'
        Threads          | two         | Threads must be a whole number
        MultiPV          | ''          | MultiPV must be a whole number
        UCI_Elo          | 1           | UCI_Elo must be a whole number
        SyzygyProbeLimit | 8           | from 0 to 7
        OwnBook          | yes         | OwnBook must be true or false
        BookFile         | missing.bin | missing.bin
        EvalFile         | missing.net | missing.net: no such file
        EvalFile         | pom.xml     | not a Robusta network
        Milk             | 1           | there is no option 'Milk'
        """)
    void aRefusalNamesItsCause(String name, String value, String cause) {
        String message = assertThrows(OptionException.class, () -> Options.set(engine, name, value))
                .getMessage();
        assertTrue(message.contains(cause), message);
        assertEquals(List.of(1, 1), List.of(engine.hashMegabytes(), engine.threads()));
    }

    @Test
    void everyDeclaredOptionTakesItsOwnDefault() {
        for (Option option : Options.all()) {
            if (option.kind() != Option.Kind.BUTTON) { // which has no value
                Options.set(engine, option.name(), option.initial());
            }
        }
        assertEquals(64, engine.hashMegabytes());
    }

    @Test
    void evalFileChangesTheNetworkForTheSearchToo(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a b.nnue"), NetworkFile.encode(Engines.constantNetwork(300)));
        assertEquals(0, engine.search(start, depth(1)).lines().get(0).score());
        engine.setEvalFile(file);
        assertEquals(300, engine.evaluate(start));
        assertTrue(engine.search(start, depth(1)).lines().get(0).score() < -100);
    }

    @Test
    void aClosedEngineSaysSo() {
        engine.close();
        assertThrows(IllegalStateException.class, () -> nodes(engine));
    }
}
