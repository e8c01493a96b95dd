package robusta.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Draws;
import robusta.chess.Legality;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.endgame.MateTable;
import robusta.nnue.Kernels;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.score.WinChances;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchJob;
import robusta.search.job.SearchSpec;
import robusta.testing.Positions;
import robusta.testing.RandomGames;

class SearcherTest {
    private static final String MIDDLEGAME = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            mate in one                | 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1   | 1
            mate on the hundredth ply  | 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 99 90 | 1
            mate by underpromotion     | 6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1       | 1
            a quiet first move         | k7/8/2K5/8/8/8/8/7R w - - 0 1           | 2
            smothered mate             | r6k/6pp/8/4N3/2Q5/8/8/6K1 w - - 0 1     | 4
            mated whatever is played   | k7/2K5/8/8/8/8/8/7R b - - 0 1           | -1
            """)
    void scoresAMateByItsLength(String guards, String fen, int moves) {
        Line line = Searches.best(Fen.parse(fen), 14);
        assertTrue(Score.isMate(line.score()));
        assertEquals(moves, Score.movesToMate(line.score()));
        assertEquals(Score.MATE - Math.abs(line.score()), line.moves().size());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            fifty moves             | 8/8/8/3k4/8/8/8/KQ6 w - - 99 120          |
            dead material           | 8/8/3k4/8/8/3K4/8/7B w - - 0 1            |
            perpetual check         | 6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1         |
            stalemate by sacrifice  | 6k1/6pp/8/8/8/8/2q5/K4R2 w - - 0 1           |
            a third repetition      | 3q2k1/5ppp/8/8/8/8/5PPP/4N1K1 b - - 0 1   | d8d7 e1f3 d7d8 f3e1 d8d7 e1f3 d7d8
            """)
    void findsTheDraw(String guards, String fen, String moves) {
        assertEquals(Score.DRAW, Searches.best(Positions.after(fen, moves), 14).score());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            dead material         | 8/8/3k4/8/8/3K4/8/7B w - - 0 1    | true
            the last man is taken | 8/8/3k4/8/8/3r4/3K4/8 w - - 0 1   | true
            fifty moves           | 8/8/8/3k4/8/7r/8/KQ6 w - - 99 120 | true
            a draw by search only | 6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1 | false
            """)
    void aProvenDrawLeavesNoChances(String guards, String fen, boolean isProven) {
        Position root = Fen.parse(fen);
        assertEquals(isProven, Searches.best(root, 6).chances(root).equals(WinChances.DRAWN));
    }

    @Test
    void aSearchStoppedInItsFirstIterationKeepsItsFinishedLines() {
        Position root = Fen.parse("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1");
        List<Line> lines = Searches.afresh(
                new SearchJob(SearchSpec.of(root, Limits.NONE.withNodes(5000)).withLines(256)));
        assertTrue(lines.size() > 1 && lines.size() < MoveGenerator.count(root), lines.size() + " lines");
        assertEquals(Score.mateIn(1), lines.get(0).score());
    }

    @Test
    void aHelperGainsFromWhatTheMainThreadLearnt() {
        Searcher helper = Searches.SEARCHER.newHelper(NetworkFile.shipped().evaluator(), 1);
        Position root = Fen.parse(MIDDLEGAME);
        Searches.best(root, 9);
        Searches.TABLE.clear();
        List<Line> taught = helper.help(new SearchJob(root, Limits.NONE.withDepth(8)));
        Searches.TABLE.clear();
        helper.clear();
        assertNotEquals(taught, helper.help(new SearchJob(root, Limits.NONE.withDepth(8))));
    }

    @Test
    void aPassProvesNothingInAPawnEnding() {
        // Kc4 and Kb4 win by zugzwang alone; were Black allowed to pass, they would draw.
        Position position = Fen.parse("8/8/1k6/8/8/2K5/1P6/8 w - - 0 1");
        Line line = Searches.best(position, 30);
        assertTrue(line.score() > 1000, line.toString());
    }

    @Test
    void oneThreadRepeatsItself() {
        Limits limits = Limits.NONE.withNodes(30_000);
        SearchJob first = new SearchJob(Fen.parse(MIDDLEGAME), limits);
        SearchJob second = new SearchJob(Fen.parse(MIDDLEGAME), limits);
        Searcher fresh = new Searcher(NetworkFile.shipped().evaluator(), new TranspositionTable(4));
        Searches.best(Fen.parse(Fen.START), 8); // leaves state behind for the clearing to miss
        assertEquals(fresh.search(first), Searches.afresh(second));
        assertEquals(30_000, first.totals().nodes());
        assertEquals(30_000, second.totals().nodes());
    }

    /** On the scalar kernel, since vectors are boxed until the JIT has compiled them. */
    @Test
    void allocatesNothingPerNode() {
        TranspositionTable table = new TranspositionTable(4);
        Searcher searcher = new Searcher(NetworkFile.shipped().evaluator(Kernels.scalar()), table);
        int nodes = 300_000;
        // The very same search comes first, so that no class is left to load.
        searcher.search(new SearchJob(Fen.parse(MIDDLEGAME), Limits.NONE.withNodes(nodes)));
        table.clear();
        searcher.clear();
        SearchJob job = new SearchJob(Fen.parse(MIDDLEGAME), Limits.NONE.withNodes(nodes));
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = meter.getCurrentThreadAllocatedBytes();
        searcher.search(job);
        long bytes = meter.getCurrentThreadAllocatedBytes() - before;
        // Each iteration builds its line. The smallest object at one node in a hundred would exceed this.
        assertTrue(bytes < nodes * 16 / 100, bytes + " bytes");
    }

    @Property(tries = 60, seed = "4")
    void linesAreLegalOrderedAndStopAtTheGamesEnd(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4000) int nodes,
            @ForAll @IntRange(min = 1, max = 3) int count) {
        Position root = RandomGames.position(seed);
        List<Line> lines = Searches.afresh(
                new SearchJob(SearchSpec.of(root, Limits.NONE.withNodes(nodes)).withLines(count)));
        assertEquals(
                Math.min(count, MoveGenerator.count(root)),
                lines.stream().map(Line::firstMove).distinct().count());
        int previousScore = Score.INFINITE;
        for (Line line : lines) {
            assertEquals(Bound.EXACT, line.bound());
            assertTrue(line.score() <= previousScore);
            previousScore = line.score();
            Position position = root.copy();
            for (int move : line.moves()) {
                assertFalse(position.pliesMade() > root.pliesMade() && Draws.isDraw(position));
                assertTrue(Legality.isLegal(position, move));
                position.make(move);
            }
            assertEquals(Score.isMate(line.score()), position.inCheck() && MoveGenerator.count(position) == 0);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            queen       | 8/8/8/4k3/8/8/8/KQ6 w - - 0 1
            rook        | 8/8/8/4k3/8/8/8/KR6 w - - 0 1
            two bishops | 8/8/8/4k3/8/8/8/KBB5 w - - 0 1
            with knight | 8/8/8/4k3/8/8/8/KBN5 w - - 0 1
            """)
    void matesABareKing(String guards, String fen) {
        Position position = Fen.parse(fen);
        MateTable.solveFor(position);
        Searches.best(position, 1);
        while (MoveGenerator.count(position) > 0 && !Draws.isDraw(position)) {
            position.make(Searches.SEARCHER
                    .search(new SearchJob(position, Limits.NONE.withNodes(20_000)))
                    .get(0)
                    .firstMove());
        }
        assertTrue(position.inCheck() && MoveGenerator.count(position) == 0, Fen.format(position));
    }
}
