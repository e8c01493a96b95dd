package robusta.search.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import robusta.chess.Move;
import robusta.score.Bound;
import robusta.score.Score;

class TranspositionTableTest {
    private static final long KEY = 0x1234_5678_9ABC_DEF0L;

    private final TranspositionTable table = new TranspositionTable(1);

    private static long entry(int move, int depth) {
        return HashEntry.of(move, 10, 20, depth, Bound.LOWER, false);
    }

    @Property(tries = 200, seed = "5")
    void anEntryKeepsEveryField(
            @ForAll long key,
            @ForAll @IntRange(min = 1, max = 0xFFFF) int move,
            @ForAll @IntRange(min = -Score.MATE, max = Score.NONE) int score,
            @ForAll @IntRange(max = Score.MAX_PLY) int depth,
            @ForAll boolean wasPv) {
        table.newSearch();
        table.store(key, HashEntry.of(move, score, -score, depth, Bound.UPPER, wasPv));
        long entry = table.probe(key);
        assertEquals(move, HashEntry.move(entry));
        assertEquals(score, HashEntry.score(entry));
        assertEquals(-score, HashEntry.evaluation(entry));
        assertEquals(depth, HashEntry.depth(entry));
        assertEquals(Bound.UPPER, HashEntry.bound(entry));
        assertEquals(wasPv, HashEntry.wasPv(entry));
    }

    @Test
    void aFailLowKeepsTheOldMove() {
        table.store(KEY, entry(77, 3));
        table.store(KEY, entry(Move.NONE, 4));
        assertEquals(entry(77, 4), table.probe(KEY));
    }

    @Test
    void aDeepEntryYieldsToAShallowOneOnlyInALaterSearch() {
        table.store(KEY, entry(77, 12));
        table.store(KEY, entry(88, 0));
        assertEquals(77, HashEntry.move(table.probe(KEY)));
        table.newSearch();
        table.store(KEY, entry(88, 0));
        assertEquals(88, HashEntry.move(table.probe(KEY)));
    }

    @Test
    void aFullClusterDropsItsShallowestEntry() {
        int[] depths = {9, 2, 7, 1};
        for (int i = 0; i < depths.length; i++) {
            table.store(KEY + i, entry(77, depths[i]));
        }
        for (int i = 0; i < depths.length; i++) {
            assertEquals(i == 1 ? HashEntry.MISS : entry(77, depths[i]), table.probe(KEY + i));
        }
    }

    @Test
    void partsClearTheWholeTable() {
        for (long i = 0; i < 50_000; i++) {
            table.store(i * 0x9E3779B97F4A7C15L, entry(77, 1));
        }
        for (int part = 0; part < 7; part++) {
            table.clearPart(part, 7);
        }
        for (long i = 0; i < 50_000; i++) {
            assertEquals(HashEntry.MISS, table.probe(i * 0x9E3779B97F4A7C15L));
        }
    }

    @Test
    void aMateIsStoredByItsDistanceFromTheNode() {
        assertEquals(Score.mateIn(3), Score.shiftDistance(Score.mateIn(8), 5));
        assertEquals(Score.matedIn(10), Score.shiftDistance(Score.matedIn(4), -6));
        assertEquals(123, Score.shiftDistance(123, 5));
    }
}
