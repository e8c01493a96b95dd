package robusta.chess;

import org.openjdk.jmh.annotations.Benchmark;
import robusta.Timed;
import robusta.notation.Fen;

/** The rules, on a middlegame with 48 moves, of which 8 are captures. Each call takes the next move in turn. */
public class RulesBenchmark extends Timed {
    public static final String KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    private final Position position = Fen.parse(KIWIPETE);
    private final int[] legal = MoveGenerator.legalMoves(position);
    private final int[] buffer = new int[MoveGenerator.MAX_MOVES];
    private int turn;

    private int nextMove() {
        turn = turn + 1 == legal.length ? 0 : turn + 1;
        return legal[turn];
    }

    @Benchmark
    public int generateMoves() {
        return MoveGenerator.all(position, buffer, 0);
    }

    @Benchmark
    public long makeAndUnmake() {
        position.make(nextMove());
        long key = position.key();
        position.unmake();
        return key;
    }

    @Benchmark
    public boolean exchange() {
        return See.atLeast(position, nextMove(), 0);
    }
}
