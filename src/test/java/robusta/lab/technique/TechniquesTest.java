package robusta.lab.technique;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Perft;
import robusta.chess.Position;
import robusta.lab.Lab;
import robusta.lab.MaterialEvaluator;
import robusta.lab.Plan;
import robusta.lab.Result;
import robusta.lab.Searches;
import robusta.lab.core.ChessGame;
import robusta.lab.core.Node;
import robusta.lab.core.Order;
import robusta.lab.core.Search;
import robusta.lab.core.Technique;
import robusta.nnue.Evaluator;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.score.Score;

class TechniquesTest {
    private static final Map<String, String> POSITIONS = Map.of(
            "isolani", "2r2rk1/1b2qppp/p3pn2/1p6/3PN3/P2Q1N2/1P3PPP/3RR1K1 b - - 0 20",
            "knights", "6k1/2q2pp1/p3p2p/1p1nP3/3N4/P4QP1/1P3P1P/6K1 w - - 1 31",
            "queens", "8/5k2/3q2p1/7p/4Q2P/5PP1/6K1/8 b - - 6 58",
            "ending", "8/1p3k2/p1n2pp1/3p4/3P1BP1/2P2K2/PP6/8 w - - 0 38",
            "queen hangs", "4k3/ppp2ppp/2n5/3q4/8/2N5/PPP2PPP/5RK1 w - - 0 1",
            "mate", "7k/8/5K2/8/8/8/8/R7 w - - 0 1");

    @Test
    void minimaxVisitsEveryLine() {
        Position position = Fen.parse(Searches.ITALIAN);
        long lines = IntStream.rangeClosed(0, 3)
                .mapToLong(depth -> Perft.count(position, depth))
                .sum();
        assertEquals(lines, Searches.search(Searches.ITALIAN, 3, "minimax").nodes());
    }

    /** A saving is a tendency, not a law: on some positions a wrong guess costs more than the right ones save. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        aspiration           | knights     | 4 | fewer
        pvs                  | isolani     | 4 | fewer
        hash                 | queens      | 4 | fewer
        mate-distance        | mate        | 5 | fewer
        uncertainty          | knights     | 4 | fewer
        quiescence           | isolani     | 4 | more
        delta                | isolani     | 4 | fewer
        strategic-quiescence | isolani     | 3 | more
        extensions           | isolani     | 4 | more
        null-move            | isolani     | 4 | fewer
        multi-cut            | isolani     | 4 | fewer
        enhanced-forward     | queens      | 4 | fewer
        probcut              | isolani     | 4 | fewer
        reverse-futility     | isolani     | 4 | fewer
        razoring             | isolani     | 4 | fewer
        futility             | isolani     | 4 | fewer
        extended-futility    | isolani     | 4 | fewer
        deep-futility        | queen hangs | 5 | fewer
        move-count           | isolani     | 4 | fewer
        history-leaf         | isolani     | 4 | fewer
        see                  | isolani     | 4 | fewer
        ael                  | isolani     | 4 | fewer
        type-b               | isolani     | 4 | fewer
        sibling-prediction   | isolani     | 4 | fewer
        parity               | isolani     | 4 | fewer
        lmr                  | isolani     | 4 | fewer
        """)
    void firesAndChangesTheNodeCountOfItsBase(String name, String position, int depth, String change) {
        Position start = Fen.parse(POSITIONS.get(position));
        Result with = Searches.search(start, depth, Plan.of(name));
        Result without = Searches.search(start, depth, Plan.of(name).base().orElseThrow());
        assertTrue(with.firings() > 0);
        assertEquals(
                change.equals("more") ? 1 : -1,
                Long.signum(with.nodes() - without.nodes()),
                with.nodes() + " nodes against " + without.nodes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"split", "ybwc"})
    void parallelSearchReallyUsesTwoThreads(String name) {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        CountDownLatch both = new CountDownLatch(2);
        AtomicInteger made = new AtomicInteger();
        // Each task borrows a board. The first to ask waits here, so only another thread can ask for the second.
        Supplier<Evaluator> evaluators = () -> {
            if (made.getAndIncrement() > 0) {
                threads.add(Thread.currentThread());
                both.countDown();
                assertTrue(assertDoesNotThrow(() -> both.await(30, TimeUnit.SECONDS)));
            }
            return new MaterialEvaluator();
        };
        try (Lab lab = new Lab(List.of(Fen.parse(Searches.ITALIAN)), evaluators, 2)) {
            assertTrue(lab.measure(Plan.of(name), 3).firings() > 0);
        }
        assertTrue(threads.size() >= 2);
    }

    @Test
    void failHardReturnsTheBoundAndFailSoftWhatItSaw() {
        ChessGame game = new ChessGame.Pool(MaterialEvaluator::new).borrow(Fen.parse(POSITIONS.get("queen hangs")));
        assertEquals(1, new Search(game, List.of(new FailHard())).searchRoot(1, 0, 1).best);
        assertTrue(new Search(game, List.of()).searchRoot(1, 0, 1).best > 4 * Technique.PAWN);
    }

    @Test
    void hashReusesOnlyAnEqualDepthAndCountsAMateFromWhereItIsMet() {
        ChessGame game = new ChessGame.Pool(MaterialEvaluator::new).borrow(Fen.parse(POSITIONS.get("mate")));
        HashTable table = new HashTable(1 << 12);
        Search search = new Search(game, List.of(table));
        int move = San.parse(game.position(), "Kg6");
        game.make(move);
        assertEquals(Score.matedIn(2), search.run(3).best);
        game.unmake(move);

        long before = search.nodes();
        assertEquals(Score.mateIn(3), search.valueOfMove(move, 4));
        assertEquals(before + 1, search.nodes());
        assertFalse(Score.isMate(search.valueOfMove(move, 2)));
    }

    @Test
    void limitedRazoringTakesAPlyFromAHopelessNodeOnly() {
        ChessGame game = new ChessGame.Pool(MaterialEvaluator::new).borrow(Fen.parse(POSITIONS.get("ending")));
        List<Integer> depths = new ArrayList<>();
        Technique watcher = new Technique() {
            @Override
            public int probe(Node node) {
                depths.add(node.depth);
                return node.alpha;
            }
        };
        Node root = Node.root(new Search(game, List.of(watcher, new Ael())), 4, -Score.INFINITE, Score.INFINITE);
        root.test(game.moves()[0], 3, -10 * Technique.PAWN);
        root.test(game.moves()[0], 3, -8 * Technique.PAWN);
        assertEquals(List.of(2, 3), depths);
    }

    @Test
    void allTechniquesCombineAndStillTakeTheQueen() {
        String fen = POSITIONS.get("queen hangs");
        String[] all = Catalogue.names().stream()
                .filter(name -> !name.equals("minimax"))
                .toArray(String[]::new);
        assertEquals("Nxd5", Searches.san(fen, Searches.search(fen, 4, all).move()));
    }

    @Test
    void betterOrderMeansFewerNodesInChessToo() {
        Position position = Fen.parse(Searches.ITALIAN);
        List<Long> nodes = Stream.of(Order.BEST, Order.HEURISTIC, Order.RANDOM, Order.WORST)
                .map(order -> Searches.search(position, 3, new Plan(List.of("ordering"), order))
                        .nodes())
                .toList();
        assertEquals(nodes.stream().sorted().distinct().toList(), nodes);
    }
}
