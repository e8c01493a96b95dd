package robusta.mate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.mate.MateResult.Status;

/**
 * Answers "go mate N" exactly: the shortest forced mate within N moves, or a proof that there is none. The defender
 * draws by stalemate, the fifty-move rule, or a third repetition of a position of the game.
 */
public final class MateSolver {
    /** The longest mate that is looked for. A request for more that finds none ends as stopped. */
    public static final int MAX_MOVES = 120;

    private final Position position;
    private final MateSearch search;
    private final List<Integer> line = new ArrayList<>();
    private int noMateWithin;

    private MateSolver(Position root, int maxMoves, int hashMegabytes, LongPredicate shouldStop) {
        position = root.copy();
        // A short mate cannot fill a large table, and would wait for it to be cleared.
        long usefulBytes = 1L << Math.min(4 * maxMoves + 6, 40);
        MateTable table = new MateTable(Math.min((long) hashMegabytes << 20, usefulBytes));
        search = new MateSearch(position, maxMoves, table, shouldStop);
    }

    /**
     * Looks for a mate by the side to move, on the calling thread.
     *
     * @param rootMoves the legal moves with which the mate may begin
     * @param hashMegabytes the most memory to take, for the length of this call
     * @param shouldStop is given the node count after every 1,024 nodes
     */
    public static MateResult solve(
            Position root, int maxMoves, int[] rootMoves, int hashMegabytes, LongPredicate shouldStop) {
        int limit = Math.max(0, Math.min(maxMoves, MAX_MOVES));
        MateSolver solver = new MateSolver(root, limit, hashMegabytes, shouldStop);
        Status outcome;
        try {
            outcome = solver.deepen(rootMoves, limit) ? Status.MATE : Status.NO_MATE;
        } catch (MateSearch.Stopped e) {
            outcome = Status.STOPPED;
        }
        if (outcome == Status.NO_MATE && maxMoves > limit) {
            outcome = Status.STOPPED;
        }
        return new MateResult(outcome, solver.noMateWithin, solver.line, solver.search.nodes());
    }

    private boolean deepen(int[] rootMoves, int limit) {
        for (int moves = 1; moves <= limit; moves++) {
            int key = search.matingMove(rootMoves, moves);
            if (key != Move.NONE) {
                traceLine(key, moves);
                return true;
            }
            noMateWithin = moves;
        }
        return false;
    }

    /** As no faster mate exists, each position on the way has a defence that makes the attacker use every move. */
    private void traceLine(int key, int mateIn) {
        play(key);
        for (int left = mateIn - 1; left > 0; left--) {
            play(left == 1 ? MoveGenerator.legalMoves(position)[0] : search.defence(left - 1));
            play(search.matingMove(left));
        }
    }

    private void play(int move) {
        line.add(move);
        position.make(move);
    }
}
