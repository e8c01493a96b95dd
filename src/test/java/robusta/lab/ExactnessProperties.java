package robusta.lab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.lab.core.Order;
import robusta.lab.technique.Catalogue;
import robusta.notation.Fen;
import robusta.score.Score;
import robusta.testing.RandomGames;

class ExactnessProperties {
    private static final List<String> EXACT = Catalogue.names().stream()
            .filter(name -> Plan.of(name).isExact() && !name.equals("minimax"))
            .toList();

    @Property(tries = 20, seed = "7", shrinking = ShrinkingMode.OFF)
    void eachExactTechniqueGivesTheValueOfMinimaxInFewerNodes(@ForAll long seed) {
        check(RandomGames.position(seed), 3, EXACT.stream().map(Plan::of).toList());
    }

    @Property(tries = 10, seed = "8", shrinking = ShrinkingMode.OFF)
    void soDoesAnyCombinationInAnyOrder(@ForAll long seed) {
        check(RandomGames.position(seed), 3, combinations(seed, Order.values()));
    }

    /** Few pieces allow the depth at which transpositions, mates and nested parallel nodes all occur. */
    @Property(tries = 8, seed = "9", shrinking = ShrinkingMode.OFF)
    void theyStayExactInDeepEndings(@ForAll long seed) {
        List<String> endings = List.of(
                "7k/8/5K2/8/8/8/p7/6R1 w - - 0 1",
                "k7/2K5/1P6/8/8/6p1/8/2N5 w - - 0 1",
                "8/1P3k2/8/8/8/8/5p2/7K w - - 0 1");
        SplittableRandom random = new SplittableRandom(seed);
        Position position = Fen.parse(endings.get(random.nextInt(endings.size())));
        for (int plies = random.nextInt(4); plies > 0 && MoveGenerator.count(position) > 0; plies--) {
            int[] moves = MoveGenerator.legalMoves(position);
            position.make(moves[random.nextInt(moves.length)]);
        }
        List<Plan> plans = new ArrayList<>(combinations(seed, Order.HEURISTIC, Order.HEURISTIC, Order.RANDOM));
        EXACT.forEach(name -> plans.add(Plan.of(name)));
        check(position, 5, plans);
    }

    private static List<Plan> combinations(long seed, Order... orders) {
        SplittableRandom random = new SplittableRandom(seed);
        return Arrays.stream(orders)
                .map(order -> new Plan(
                        EXACT.stream()
                                .filter(name -> name.equals("ordering") || random.nextBoolean())
                                .toList(),
                        order))
                .toList();
    }

    private static void check(Position position, int depth, List<Plan> plans) {
        try (Lab lab = Searches.lab(position)) {
            Result minimax = lab.search(Plan.of("minimax"), position, depth);
            for (Plan plan : plans) {
                String what = plan + " on " + Fen.format(position);
                Result result = lab.search(plan, position, depth);
                assertEquals(minimax.value(), result.value(), what);
                assertEquals(minimax.value(), valueOfMove(position, result.move(), depth, lab), what);
                // A tiny tree cannot repay a re-search, and a bad order is meant to cut little.
                if (minimax.nodes() > 2000 && plan.order() == Order.HEURISTIC) {
                    assertTrue(result.nodes() < minimax.nodes(), what);
                }
            }
        }
    }

    private static int valueOfMove(Position position, int move, int depth, Lab lab) {
        if (move == Move.NONE) {
            assertEquals(0, MoveGenerator.count(position));
            return position.inCheck() ? Score.matedIn(0) : Score.DRAW;
        }
        Position after = position.copy();
        after.make(move);
        int value = -lab.search(Plan.of("failsoft"), after, depth - 1).value();
        return Score.isMate(value) ? value - Integer.signum(value) : value;
    }
}
