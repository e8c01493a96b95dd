package robusta.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

@Timeout(60)
class ChessEngineTest {
    private static final SearchLimits SHALLOW = SearchLimits.NONE.withDepth(6);

    private final ChessEngine engine = ChessEngine.open(Map.of("hash", "2"));

    @AfterEach
    void close() {
        engine.close();
    }

    private Search startEndless() throws InterruptedException {
        CountDownLatch running = new CountDownLatch(1);
        Search search = engine.start(GameState.START, SearchLimits.NONE, progress -> running.countDown());
        running.await();
        return search;
    }

    private static void assertRefused(String cause, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void findsAMateAndReportsEachDepth() {
        List<Integer> depths = new ArrayList<>();
        GameState game = GameState.START.play("f2f3", "e7e5", "g2g4");
        SearchResult result = engine.start(
                        game,
                        SHALLOW,
                        progress -> depths.add(progress.variations().get(0).depth()))
                .await();
        assertEquals(Optional.of("d8h4"), result.bestMove());
        assertEquals(OptionalInt.of(1), result.variations().get(0).mateIn());
        assertEquals(1, result.variations().get(0).winChance());
        assertEquals(List.of(1, 2, 3, 4, 5, 6), depths);
        assertEquals(Optional.empty(), engine.search(game.play("d8h4"), SHALLOW).bestMove());
    }

    @Test
    void castlingIsWrittenAsTheVariantAsks() {
        String fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
        engine.setOption("MultiPV", "50");
        assertTrue(firstMoves(GameState.of(fen)).contains("e1g1"));
        assertTrue(firstMoves(new GameState(fen, List.of(), true)).contains("e1h1"));
    }

    private List<String> firstMoves(GameState game) {
        return engine.search(game, SearchLimits.NONE.withDepth(1)).variations().stream()
                .map(line -> line.moves().get(0))
                .toList();
    }

    @Test
    void aCancelledSearchGivesItsBestSoFar() throws InterruptedException {
        Search search = startEndless();
        assertFalse(search.isDone());
        search.cancel();
        assertTrue(search.await().bestMove().isPresent());
    }

    @Test
    void anInterruptCancelsAndStaysSet() throws InterruptedException {
        Search search = startEndless();
        Thread.currentThread().interrupt();
        assertTrue(search.await().bestMove().isPresent());
        assertTrue(Thread.interrupted());
    }

    @Test
    void closingEndsRunningAndQueuedSearches() throws InterruptedException {
        Search running = startEndless();
        Search queued = engine.start(GameState.START, SearchLimits.NONE, progress -> {});
        engine.close();
        assertTrue(running.isDone() && queued.isDone());
        assertTrue(queued.await().bestMove().isPresent());
        assertThrows(IllegalStateException.class, engine::newGame);
    }

    @Test
    void anotherEngineAtWorkChangesNothing() {
        SearchResult alone = engine.search(GameState.START, SHALLOW);
        try (ChessEngine other = ChessEngine.open(Map.of("Hash", "1", "Threads", "2", "MultiPV", "3"))) {
            Search busy = other.start(GameState.START, SearchLimits.NONE, progress -> {});
            engine.newGame();
            SearchResult beside = engine.search(GameState.START, SHALLOW);
            assertFalse(busy.isDone());
            assertEquals(alone.variations(), beside.variations());
            assertEquals(alone.nodes(), beside.nodes());
        }
    }

    @Test
    void aListenersFailureReachesTheCallerAndSparesTheEngine() {
        RuntimeException failure = new UnsupportedOperationException();
        Search failing = engine.start(GameState.START, SHALLOW, progress -> {
            throw failure;
        });
        assertSame(failure, assertThrows(RuntimeException.class, failing::await));
        Search circular = engine.start(GameState.START, SHALLOW, progress -> engine.close());
        assertThrows(IllegalStateException.class, circular::await);
        assertTrue(engine.search(GameState.START, SHALLOW).bestMove().isPresent());
    }

    @Test
    void everyKindOfLimitEndsASearch() {
        Duration brief = Duration.ofMillis(20);
        for (SearchLimits limits : List.of(
                SearchLimits.NONE.withNodes(500),
                SearchLimits.NONE.withTime(brief),
                SearchLimits.NONE.withClock(brief, Duration.ZERO, 0),
                SearchLimits.NONE.withMateIn(1))) {
            assertTrue(engine.search(GameState.START, limits).bestMove().isPresent());
        }
    }

    @Test
    void badInputNamesItsCause() {
        assertRefused("3 ranks", () -> GameState.of("4k3/8/8 w - - 0 1"));
        assertRefused("e2e5", () -> GameState.START.play("e2e5"));
        assertRefused("depth must be at least 1", () -> SearchLimits.NONE.withDepth(0));
        assertRefused("no option", () -> ChessEngine.open(Map.of("Contempt", "1")));
        assertRefused("Threads must be", () -> engine.setOption("Threads", "many"));
    }
}
