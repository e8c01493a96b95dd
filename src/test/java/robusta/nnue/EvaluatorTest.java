package robusta.nnue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.testing.Networks;
import robusta.testing.RandomGames;

class EvaluatorTest {
    private static final List<Network> NETWORKS = List.of(Networks.random(1, 60), Networks.withThreats(1, 40));
    private static final List<Network> OVERFLOWING =
            List.of(Networks.random(2, Short.MAX_VALUE), Networks.withThreats(2, Short.MAX_VALUE));

    @Test
    void theVectorKernelIsInUse() {
        assertTrue(
                Kernels.best().description().startsWith("vector"),
                Kernels.best().description());
    }

    @Property(tries = 40, seed = "1")
    void lazyUpdatesEqualAFreshSum(@ForAll long seed) {
        Random random = new Random(seed);
        for (Network network : NETWORKS) {
            Evaluator evaluator = network.evaluator(Kernels.scalar());
            RandomGames.play(seed, position -> {
                if (position.pliesMade() % 12 == 0) {
                    evaluator.reset(position);
                    wander(network, evaluator, position, random, 6);
                }
            });
        }
    }

    /** Evaluates only now and then, so that updates pile up, and prefers the moves that are easy to get wrong. */
    private static void wander(Network network, Evaluator evaluator, Position position, Random random, int depth) {
        if (random.nextInt(4) == 0) {
            assertEquals(Definition.value(network, position), evaluator.evaluate(position), () -> Fen.format(position));
        }
        int[] moves = MoveGenerator.legalMoves(position);
        for (int i = 0; i < moves.length && depth > 0; i++) {
            boolean rare = Move.isCastling(moves[i]) || Move.isEnPassant(moves[i]);
            if (random.nextInt(rare ? 2 : moves.length) == 0) {
                evaluator.push(position, moves[i]);
                position.make(moves[i]);
                wander(network, evaluator, position, random, depth - 1);
                position.unmake();
                evaluator.pop();
            }
        }
    }

    @Property(tries = 16, seed = "2")
    void kernelsAgreeExactlyEvenWhenSumsOverflow(@ForAll long seed) {
        Random random = new Random(seed);
        Network network = (random.nextBoolean() ? NETWORKS : OVERFLOWING).get(random.nextInt(2));
        Evaluator vector = network.evaluator();
        Evaluator scalar = network.evaluator(Kernels.scalar());
        RandomGames.play(seed, position -> {
            for (int move : MoveGenerator.legalMoves(position)) {
                if (random.nextInt(Move.isCapture(move) ? 2 : 20) == 0) {
                    assertEquals(valueAfter(scalar, position, move), valueAfter(vector, position, move));
                }
            }
        });
    }

    /** The vector kernel works in tiles, which a width may fill, or end halfway through. */
    @ParameterizedTest
    @ValueSource(ints = {256, 384, 512})
    void everyWidthFollowsTheDefinition(int width) {
        Network network = Networks.withThreats(width, 40, width);
        Evaluator evaluator = network.evaluator();
        Random random = new Random(width);
        RandomGames.play(width, position -> {
            if (position.pliesMade() % 12 == 0) {
                evaluator.reset(position);
                wander(network, evaluator, position, random, 6);
            }
        });
    }

    private static int valueAfter(Evaluator evaluator, Position position, int move) {
        evaluator.reset(position);
        evaluator.push(position, move);
        position.make(move);
        int value = evaluator.evaluate(position);
        position.unmake();
        return value;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            colours swapped | r3k3/1p6/8/3n4/8/2B5/5PP1/6K1 w - - 0 1 | 6k1/5pp1/2b5/8/3N4/8/1P6/R3K3 b - - 0 1
            wings swapped   | r3k3/1p6/8/3n4/8/2B5/5PP1/6K1 w - - 0 1 | 3k3r/6p1/8/4n3/8/5B2/1PP5/1K6 w - - 0 1
            """)
    void symmetricPositionsHaveOneValue(String guards, String first, String second) {
        for (Network network : NETWORKS) {
            assertEquals(value(network, Fen.parse(first)), value(network, Fen.parse(second)));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            three knights count as two        | 4k3/8/8/3p4/1N3N2/4N3/8/4K3 w - - 0 1
            three queens count as three       | 6k1/8/8/Q2p3Q/8/8/8/3QK3 w - - 0 1
            rays cross the whole board        | r6b/4k3/8/8/8/8/4K3/Q6B w - - 0 1
            nine queens a side                | qqqqkqqq/qq2r3/8/8/8/8/4R1QQ/QQQQKQQQ w - - 0 1
            tripled pawns on both edges       | 4k3/p6p/p6p/p6p/P6P/P6P/P6P/4K3 b - - 0 1
            """)
    void crowdedBoardsFollowTheDefinition(String guards, String fen) {
        for (Network network : NETWORKS) {
            assertEquals(Definition.value(network, Fen.parse(fen)), value(network, Fen.parse(fen)));
        }
    }

    private static int value(Network network, Position position) {
        Evaluator evaluator = network.evaluator();
        evaluator.reset(position);
        return evaluator.evaluate(position);
    }
}
