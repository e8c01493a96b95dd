package robusta.search;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.testing.RandomGames;

class MovePickerTest {
    private static final Position POSITION = new Position();
    private static final Frame NODE =
            Frame.chain(POSITION, new Histories(POSITION, Histories.newPawnTable()), Searches.TABLE);

    private static IntStream picked() {
        return IntStream.generate(NODE.picker::next).takeWhile(move -> move != Move.NONE);
    }

    @Property(tries = 30, seed = "6")
    void givesEachLegalMoveOnceWhateverTheHints(@ForAll long seed) {
        Random random = new Random(seed);
        RandomGames.play(seed, position -> {
            POSITION.copyFrom(position);
            int[] legal =
                    Arrays.stream(MoveGenerator.legalMoves(position)).sorted().toArray();
            int[] hints = IntStream.concat(Arrays.stream(legal), random.ints(10, 0, 1 << 16))
                    .toArray();
            int killer = hints[random.nextInt(hints.length)];
            NODE.hashMove = hints[random.nextInt(hints.length)];
            NODE.killer = Move.isNoisy(killer) ? Move.NONE : killer;
            NODE.picker.startAll();
            assertArrayEquals(legal, picked().sorted().toArray());
            NODE.picker.startNoisy();
            assertArrayEquals(
                    Arrays.stream(legal).filter(Move::isNoisy).toArray(),
                    picked().sorted().toArray());
        });
    }

    @Property(tries = 10, seed = "7")
    void givesQuietMovesInOrderOfRating(@ForAll long seed) {
        Tactics tactics = new Tactics(POSITION);
        RandomGames.play(seed, position -> {
            POSITION.copyFrom(position);
            tactics.survey();
            NODE.hashMove = Move.NONE;
            NODE.killer = Move.NONE;
            NODE.picker.startAll();
            // The histories are empty, and a rating keeps all but its last three bits.
            int[] costs = picked().filter(move -> !Move.isNoisy(move))
                    .map(move -> -(tactics.bonus(move) >> 3))
                    .toArray();
            assertArrayEquals(Arrays.stream(costs).sorted().toArray(), costs);
        });
    }

    @Test
    void checksOutliveTheOtherQuietMoves() {
        POSITION.copyFrom(Fen.parse("6k1/8/5P2/8/8/8/1R6/K6R w - - 0 1"));
        NODE.hashMove = Move.NONE;
        NODE.killer = Move.NONE;
        NODE.picker.startAll();
        NODE.picker.keepOnlyChecks();
        List<String> order =
                picked().mapToObj(move -> UciMove.format(move, false)).toList();
        assertEquals(Set.of("b2b8", "b2g2", "h1g1"), Set.copyOf(order.subList(0, 3)));
        assertEquals(Set.of("f6f7", "h1h8"), Set.copyOf(order.subList(3, order.size())), "these lose the checker");
    }

    @Test
    void aDiscoveredCheckCountsAsACheck() {
        POSITION.copyFrom(Fen.parse("7k/8/8/8/8/8/1P6/B3K3 w - - 0 1"));
        NODE.hashMove = Move.NONE;
        NODE.killer = Move.NONE;
        NODE.picker.startAll();
        NODE.picker.keepOnlyChecks();
        assertEquals(
                List.of("b2b3", "b2b4"),
                picked().mapToObj(move -> UciMove.format(move, false)).sorted().toList());
    }

    @Test
    void ordersHashMoveCapturesKillerQuietsAndLosingCaptures() {
        POSITION.copyFrom(Fen.parse("6k1/6pp/8/1n1r4/2P5/7Q/8/K7 w - - 0 1"));
        NODE.hashMove = UciMove.parse(POSITION, "a1b1");
        NODE.killer = UciMove.parse(POSITION, "h3h2");
        NODE.picker.startAll();
        List<String> order =
                picked().mapToObj(move -> UciMove.format(move, false)).toList();
        assertEquals(List.of("a1b1", "c4d5", "c4b5", "h3h2"), order.subList(0, 4));
        assertEquals("h3h7", order.get(order.size() - 1));
    }
}
