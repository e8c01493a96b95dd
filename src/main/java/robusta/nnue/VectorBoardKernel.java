package robusta.nnue;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static robusta.nnue.Direction.RISING;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;

/** {@link ScalarBoardKernel}'s work on four layers at once, with no branch that depends on the board. */
final class VectorBoardKernel implements BoardKernel {
    static final int BITS = RISING * Long.SIZE;

    private static final VectorSpecies<Long> FOUR = LongVector.SPECIES_256;

    // By direction.
    private static final long[] STEPS = new long[Direction.COUNT];
    private static final long[] LANDINGS = new long[Direction.COUNT];
    private static final long[] IF_STRAIGHT = new long[Direction.COUNT];

    private static final long[] LAYER_BITS = new long[Snapshot.PADDED_LAYERS];

    static {
        for (int direction = 0; direction < Direction.COUNT; direction++) {
            STEPS[direction] = Direction.step(direction);
            LANDINGS[direction] = Direction.landings(direction);
            IF_STRAIGHT[direction] = Direction.slider(direction) == Piece.ROOK ? Bitboard.ALL : 0;
        }
        for (int layer = 0; layer < LAYER_BITS.length; layer++) {
            LAYER_BITS[layer] = 1L << layer;
        }
    }

    /** Rising directions shift left, and their opposites shift right by as much. */
    @Override
    public void castRays(Snapshot board, long targets) {
        LongVector one = LongVector.fromArray(FOUR, STEPS, 0);
        LongVector two = one.add(one);
        LongVector four = two.add(two);
        LongVector upOne = LongVector.fromArray(FOUR, LANDINGS, 0).and(~board.occupied());
        LongVector upTwo = upOne.and(upOne.lanewise(LSHL, one));
        LongVector upFour = upTwo.and(upTwo.lanewise(LSHL, two));
        LongVector downOne = LongVector.fromArray(FOUR, LANDINGS, RISING).and(~board.occupied());
        LongVector downTwo = downOne.and(downOne.lanewise(LSHR, one));
        LongVector downFour = downTwo.and(downTwo.lanewise(LSHR, two));
        LongVector upTargets = LongVector.fromArray(FOUR, LANDINGS, 0).and(targets);
        LongVector downTargets = LongVector.fromArray(FOUR, LANDINGS, RISING).and(targets);
        LongVector straight = LongVector.fromArray(FOUR, IF_STRAIGHT, 0);
        LongVector rooksOrBishops = LongVector.broadcast(FOUR, board.ofType(Piece.BISHOP))
                .bitwiseBlend(LongVector.broadcast(FOUR, board.ofType(Piece.ROOK)), straight);
        LongVector ofKind = rooksOrBishops;
        for (int kind = 0; kind < 2; kind++) {
            for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
                LongVector sliders = ofKind.and(board.ofColour(colour));
                LongVector up = sliders.or(upOne.and(sliders.lanewise(LSHL, one)));
                LongVector down = sliders.or(downOne.and(sliders.lanewise(LSHR, one)));
                up = up.or(upTwo.and(up.lanewise(LSHL, two)));
                down = down.or(downTwo.and(down.lanewise(LSHR, two)));
                up = up.or(upFour.and(up.lanewise(LSHL, four)));
                down = down.or(downFour.and(down.lanewise(LSHR, four)));
                int first = Snapshot.rays(colour, kind == 1);
                up.lanewise(LSHL, one).and(upTargets).intoArray(board.layers, first);
                down.lanewise(LSHR, one).and(downTargets).intoArray(board.layers, first + RISING);
            }
            ofKind = LongVector.broadcast(FOUR, board.ofType(Piece.QUEEN));
        }
    }

    @Override
    public long missingLayers(long[] own, long[] others, long replaced) {
        LongVector zero = LongVector.zero(FOUR);
        LongVector layers = zero;
        for (int layer = 0; layer < Snapshot.PADDED_LAYERS; layer += FOUR.length()) {
            LongVector squares = LongVector.fromArray(FOUR, own, layer);
            LongVector kept =
                    LongVector.fromArray(FOUR, others, layer).and(~replaced).and(squares);
            layers = layers.or(LongVector.fromArray(FOUR, LAYER_BITS, layer).blend(zero, squares.compare(EQ, kept)));
        }
        return layers.reduceLanes(OR);
    }
}
