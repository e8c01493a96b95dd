package robusta.mate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.mate.MateResult.Status;

/**
 * Answers "go mate N" exactly: the first moves that force mate within N moves, or a proof that there is none. The
 * defender draws by stalemate, the fifty-move rule, or a third repetition of a position of the game.
 */
public final class MateSolver {
    /** The longest mate that is looked for. A request for more that finds none ends as stopped. */
    public static final int MAX_MOVES = 120;

    private final Position position;
    private final MateSearch search;
    private final List<MateResult.Key> keys = new ArrayList<>();
    private int noMateWithin;

    MateSolver(MateSearch search) {
        this.position = search.position();
        this.search = search;
    }

    /** Looks for the shortest mate alone. */
    public static MateResult solve(
            Position root, int maxMoves, int[] rootMoves, int hashMegabytes, LongPredicate shouldStop) {
        return solve(root, maxMoves, rootMoves, 1, hashMegabytes, shouldStop);
    }

    /**
     * Looks for mates by the side to move, on the calling thread.
     *
     * @param rootMoves the legal moves with which a mate may begin
     * @param maxKeys the search ends once so many of them are proved to mate
     * @param hashMegabytes the most memory to take, for the length of this call
     * @param shouldStop is given the node count after every 1,024 nodes
     */
    public static MateResult solve(
            Position root, int maxMoves, int[] rootMoves, int maxKeys, int hashMegabytes, LongPredicate shouldStop) {
        int limit = Math.max(0, Math.min(maxMoves, MAX_MOVES));
        MateSearch search = new MateSearch(root, limit, hashMegabytes, shouldStop);
        MateResult result = new MateSolver(search).findKeys(rootMoves, limit, maxKeys);
        return result.outcome() == Status.NO_MATE && maxMoves > limit
                ? new MateResult(Status.STOPPED, limit, List.of(), result.nodes())
                : result;
    }

    MateResult findKeys(int[] rootMoves, int maxMoves, int maxKeys) {
        Status outcome;
        try {
            deepen(rootMoves, maxMoves, maxKeys);
            outcome = keys.isEmpty() ? Status.NO_MATE : Status.MATE;
        } catch (MateSearch.Stopped e) {
            outcome = Status.STOPPED;
        }
        return new MateResult(outcome, noMateWithin, keys, search.nodes());
    }

    private void deepen(int[] rootMoves, int maxMoves, int maxKeys) {
        int[] open = rootMoves;
        int moves = 1;
        while (moves <= maxMoves && keys.size() < maxKeys) {
            int key = search.matingMove(open, moves);
            if (key == Move.NONE) {
                noMateWithin = keys.isEmpty() ? moves : noMateWithin;
                moves++;
            } else {
                addKey(key, moves);
                open = Arrays.stream(open).filter(move -> move != key).toArray();
            }
        }
    }

    /** As the key has no faster mate, each position on the way has a defence that makes the attacker use every move. */
    private void addKey(int key, int mateIn) {
        List<Integer> line = new ArrayList<>();
        try {
            play(key, line);
            for (int left = mateIn - 1; left > 0; left--) {
                play(left == 1 ? MoveGenerator.legalMoves(position)[0] : search.defence(left - 1), line);
                play(search.matingMove(left), line);
            }
        } finally {
            keys.add(new MateResult.Key(mateIn, line)); // a stop cuts the line short, but the key stands
        }
        line.forEach(move -> position.unmake());
    }

    private void play(int move, List<Integer> line) {
        line.add(move);
        position.make(move);
    }
}
