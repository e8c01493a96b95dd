package robusta.nnue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ShortBuffer;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.testing.Networks;
import robusta.testing.RandomGames;

class NetworkEvaluatorTest {
    private static final Network NETWORK = Networks.random(1, 60);
    private static final Evaluator SCALAR = new NetworkEvaluator(NETWORK, Kernels.scalar());
    private static final Network OVERFLOWING = Networks.random(2, Short.MAX_VALUE);

    @Test
    void theVectorKernelIsInUse() {
        assertTrue(
                Kernels.best().description().startsWith("vector"),
                Kernels.best().description());
    }

    @Property(tries = 40, seed = "1")
    void lazyUpdatesEqualAFreshSum(@ForAll long seed) {
        Random random = new Random(seed);
        RandomGames.play(seed, position -> {
            if (position.pliesMade() % 12 == 0) {
                SCALAR.reset(position);
                wander(position, random, 6);
            }
        });
    }

    /** Evaluates only now and then, so that updates pile up, and prefers the moves that are easy to get wrong. */
    private static void wander(Position position, Random random, int depth) {
        if (random.nextInt(4) == 0) {
            assertEquals(freshValue(position), SCALAR.evaluate(position), () -> Fen.format(position));
        }
        int[] moves = MoveGenerator.legalMoves(position);
        for (int i = 0; i < moves.length && depth > 0; i++) {
            boolean rare = Move.isCastling(moves[i]) || Move.isEnPassant(moves[i]);
            if (random.nextInt(rare ? 2 : moves.length) == 0) {
                SCALAR.push(position, moves[i]);
                position.make(moves[i]);
                wander(position, random, depth - 1);
                position.unmake();
                SCALAR.pop();
            }
        }
    }

    /** The network's definition, with no accumulator, cache or kernel. */
    private static int freshValue(Position position) {
        Shape shape = NETWORK.shape();
        ShortBuffer weights = NETWORK.weightBuffer();
        int bucket = (position.pieceCount() - 1) / 4;
        long total = NETWORK.outputBias(bucket);
        for (int side = 0; side < 2; side++) {
            int colour = position.sideToMove() ^ side;
            int view = shape.view(colour, position.kingSquare(colour));
            int[] sums = new int[shape.width()];
            for (int square = 0; square < 64; square++) {
                for (int unit = 0; unit < sums.length && position.pieceAt(square) != Piece.NONE; unit++) {
                    sums[unit] += weights.get(Shape.row(view, position.pieceAt(square), square) * sums.length + unit);
                }
            }
            for (int unit = 0; unit < sums.length; unit++) {
                long clamped = Math.max(0, Math.min(255, sums[unit]));
                total += clamped
                        * clamped
                        * weights.get(shape.hiddenWeights() + (2 * bucket + side) * sums.length + unit);
            }
        }
        return (int) (total * NETWORK.scale() / (255 * 255 * 64));
    }

    @Property(tries = 10, seed = "2")
    void kernelsAgreeExactlyEvenWhenSumsOverflow(@ForAll long seed) {
        Network network = seed % 2 == 0 ? NETWORK : OVERFLOWING;
        Evaluator vector = new NetworkEvaluator(network);
        Evaluator scalar = new NetworkEvaluator(network, Kernels.scalar());
        Random random = new Random(seed);
        RandomGames.play(seed, position -> {
            for (int move : MoveGenerator.legalMoves(position)) {
                if (random.nextInt(Move.isCapture(move) ? 2 : 20) == 0) {
                    assertEquals(valueAfter(scalar, position, move), valueAfter(vector, position, move));
                }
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
        SCALAR.reset(Fen.parse(first));
        int value = SCALAR.evaluate(Fen.parse(first));
        SCALAR.reset(Fen.parse(second));
        assertEquals(value, SCALAR.evaluate(Fen.parse(second)));
    }
}
