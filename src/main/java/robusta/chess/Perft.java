package robusta.chess;

/** Counts the legal lines of a given length, the usual proof of a move generator. */
public final class Perft {
    private Perft() {}

    /** The number of lines of {@code depth} plies. The position is left as it was. */
    public static long count(Position position, int depth) {
        return depth == 0 ? 1 : count(position, depth, new int[depth * MoveGenerator.MAX_MOVES], 0);
    }

    private static long count(Position position, int depth, int[] moves, int start) {
        if (depth == 1) {
            return MoveGenerator.count(position);
        }
        int end = MoveGenerator.all(position, moves, start);
        long leaves = 0;
        for (int i = start; i < end; i++) {
            position.make(moves[i]);
            leaves += count(position, depth - 1, moves, end);
            position.unmake();
        }
        return leaves;
    }
}
