package robusta.nnue;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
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

    /**
     * Rising directions shift left, and their opposites shift right by as much. The board is read first, as the JIT
     * inlines no more calls once it has expanded this much vector code.
     */
    @Override
    public void castRays(Snapshot board, long targets) {
        long occupied = board.occupied();
        long side = board.ofColour(Colour.WHITE);
        long bishops = board.ofType(Piece.BISHOP);
        long rooks = board.ofType(Piece.ROOK);
        long queens = board.ofType(Piece.QUEEN);
        LongVector one = LongVector.fromArray(FOUR, STEPS, 0);
        LongVector two = one.add(one);
        LongVector four = two.add(two);
        LongVector upOne = LongVector.fromArray(FOUR, LANDINGS, 0).and(~occupied);
        LongVector upTwo = upOne.and(upOne.lanewise(LSHL, one));
        LongVector upFour = upTwo.and(upTwo.lanewise(LSHL, two));
        LongVector downOne = LongVector.fromArray(FOUR, LANDINGS, RISING).and(~occupied);
        LongVector downTwo = downOne.and(downOne.lanewise(LSHR, one));
        LongVector downFour = downTwo.and(downTwo.lanewise(LSHR, two));
        LongVector upTargets = LongVector.fromArray(FOUR, LANDINGS, 0).and(targets);
        LongVector downTargets = LongVector.fromArray(FOUR, LANDINGS, RISING).and(targets);
        for (int first = 0; first < Snapshot.RAYS; first += Direction.COUNT, side ^= occupied) {
            long diagonal = side & (first < Snapshot.QUEEN_RAYS ? bishops : queens);
            long straight = side & (first < Snapshot.QUEEN_RAYS ? rooks : queens);
            LongVector sliders = LongVector.fromArray(FOUR, IF_STRAIGHT, 0)
                    .and(straight ^ diagonal)
                    .lanewise(XOR, diagonal);
            LongVector up = sliders.or(upOne.and(sliders.lanewise(LSHL, one)));
            LongVector down = sliders.or(downOne.and(sliders.lanewise(LSHR, one)));
            up = up.or(upTwo.and(up.lanewise(LSHL, two)));
            down = down.or(downTwo.and(down.lanewise(LSHR, two)));
            up = up.or(upFour.and(up.lanewise(LSHL, four)));
            down = down.or(downFour.and(down.lanewise(LSHR, four)));
            up.lanewise(LSHL, one).and(upTargets).intoArray(board.layers, first);
            down.lanewise(LSHR, one).and(downTargets).intoArray(board.layers, first + RISING);
        }
    }

    @Override
    public long changedLayers(long[] before, long[] after, long replaced) {
        LongVector zero = LongVector.zero(FOUR);
        LongVector layers = zero;
        for (int layer = 0; layer < Snapshot.PADDED_LAYERS; layer += RISING) {
            LongVector was = LongVector.fromArray(FOUR, before, layer);
            LongVector changed =
                    was.lanewise(XOR, LongVector.fromArray(FOUR, after, layer)).or(was.and(replaced));
            layers = layers.or(LongVector.fromArray(FOUR, LAYER_BITS, layer).blend(zero, changed.compare(EQ, zero)));
        }
        return layers.reduceLanes(OR);
    }
}
