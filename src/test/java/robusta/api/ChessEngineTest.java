package robusta.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import robusta.engine.Rethrow;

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
    void aListenersCheckedExceptionComesOutAsItIs() {
        IOException failure = new IOException("disk full");
        Search failing = engine.start(GameState.START, SHALLOW, progress -> {
            throw Rethrow.asItIs(failure);
        });
        assertSame(failure, assertThrows(IOException.class, failing::await));
    }

    @Test
    void aListenerThatWouldWaitForItsEngineIsRefused() {
        engine.onNotice(text -> engine.newGame());
        assertThrows(IllegalStateException.class, () -> engine.search(GameState.START, SHALLOW.withMateIn(1)));
        CompletableFuture<Search> own = new CompletableFuture<>();
        own.complete(
                engine.start(GameState.START, SHALLOW, progress -> own.join().await()));
        assertThrows(IllegalStateException.class, own.join()::await);
        assertTrue(engine.search(GameState.START, SHALLOW).bestMove().isPresent());
    }

    @Test
    void anInterruptWithdrawsAQueuedCall() throws InterruptedException {
        Search endless = startEndless();
        Thread.currentThread().interrupt();
        assertThrows(CancellationException.class, () -> engine.setOption("MultiPV", "3"));
        assertThrows(CancellationException.class, () -> engine.search(GameState.START, SHALLOW));
        assertTrue(Thread.interrupted());
        assertFalse(endless.isDone());
        endless.cancel();
        assertEquals(1, engine.search(GameState.START, SHALLOW).variations().size());
    }

    @Test
    void aBadSyzygyPathIsNeverSilent(@TempDir Path folder) {
        String missing = folder.resolve("missing").toString();
        assertRefused(missing, () -> ChessEngine.open(Map.of("Hash", "1", "SyzygyPath", missing)));
        assertRefused("no WDL table", () -> engine.setOption("syzygypath", folder.toString()));
        List<String> notices = new ArrayList<>();
        engine.onNotice(notices::add);
        engine.setOption("SyzygyPath", missing);
        assertTrue(notices.get(0).contains(missing), notices::toString);
    }

    @Test
    void aLateListenerHearsWhatItMissed() {
        engine.search(GameState.START, SHALLOW.withMateIn(1));
        List<String> notices = new ArrayList<>();
        engine.onNotice(notices::add);
        assertEquals(List.of("proved that there is no mate in 1"), notices);
    }

    @Test
    void rootMovesAreIncludedOrExcluded() {
        GameState game = GameState.START.playSan("f3", "e5", "g4");
        SearchLimits two = SHALLOW.withOnlyMoves("Qh4#", "a7a6");
        assertEquals(Optional.of("d8h4"), engine.search(game, two).bestMove());
        assertEquals(
                Optional.of("a7a6"),
                engine.search(game, two.withoutMoves("d8h4").withDepth(2)).bestMove());
        assertNotEquals(
                Optional.of("d8h4"),
                engine.search(game, SHALLOW.withoutMoves("Qh4")).bestMove());
        assertRefused("nothing to search", () -> engine.search(game, two.withoutMoves("Qh4", "a6")));
        assertRefused("'e2e4' is not a legal move", () -> engine.search(game, SHALLOW.withoutMoves("e2e4")));
    }

    @Test
    void onlyAFinishedHuntProvesThatThereIsNoMate() {
        GameState problem = GameState.of("7k/8/5K2/8/8/8/8/R7 w");
        SearchLimits inTwo = SearchLimits.NONE.withMateIn(2);
        assertTrue(engine.start(problem, inTwo.withMateIn(1)).provedNoMate());
        assertTrue(engine.start(problem, inTwo.withoutMoves("Kg6", "Kf7")).provedNoMate());
        assertFalse(engine.start(problem, inTwo).provedNoMate());
        assertFalse(engine.start(problem, inTwo.withDepth(1)).provedNoMate());
        assertFalse(engine.start(GameState.START, inTwo.withMateIn(30).withNodes(100))
                .provedNoMate());
        assertFalse(engine.start(GameState.START, SHALLOW).provedNoMate());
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
