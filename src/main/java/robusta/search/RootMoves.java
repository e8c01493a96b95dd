package robusta.search;

import java.util.Arrays;
import robusta.chess.Move;
import robusta.search.job.SearchJob;

/** The moves that the root may play, which of them earlier lines have taken, and what each has cost. */
final class RootMoves {
    private SearchJob job;
    private boolean reports;
    private int[] moves = new int[0];
    private long[] nodes = new long[0];
    private boolean[] taken = new boolean[0];
    private int takenCount;
    private int bestScore;
    private int bestMove;
    private int changes;

    void start(SearchJob newJob, int[] candidates, boolean isMain) {
        job = newJob;
        reports = isMain;
        moves = candidates;
        nodes = new long[moves.length];
        taken = new boolean[moves.length];
        takenCount = 0;
        bestMove = Move.NONE;
        changes = 0;
    }

    int count() {
        return moves.length;
    }

    int first() {
        return moves[0];
    }

    boolean isOpen(int move) {
        int index = indexOf(move);
        return index >= 0 && !taken[index];
    }

    /** Whether the move is to be searched now; if so, the listener hears of it. */
    boolean admit(int move, int depth, int number) {
        if (!isOpen(move)) {
            return false;
        }
        if (reports) {
            job.reportCurrentMove(depth, move, takenCount + number);
        }
        return true;
    }

    /** Whether some legal move is left out, so that the result is not the position's value. */
    boolean isRestricted() {
        return takenCount > 0 || job.spec().leavesOutMoves();
    }

    void record(int move, int score, boolean isBest, long nodesSpent) {
        nodes[indexOf(move)] += nodesSpent;
        bestScore = isBest ? score : bestScore;
        boolean leadsFirstLine = isBest && takenCount == 0;
        if (leadsFirstLine && move != bestMove) {
            changes += bestMove == Move.NONE ? 0 : 1;
            bestMove = move;
        }
    }

    /** How often the first line has changed its move since the last call. */
    int takeChanges() {
        int count = changes;
        changes = 0;
        return count;
    }

    /** The score of the line in the root's frame, which outlives an aborted search. */
    int bestScore() {
        return bestScore;
    }

    long nodesSpentOn(int move) {
        return nodes[indexOf(move)];
    }

    /** Keeps a move out of this iteration's further lines. */
    void take(int move) {
        taken[indexOf(move)] = true;
        takenCount++;
    }

    void releaseAll() {
        Arrays.fill(taken, false);
        takenCount = 0;
    }

    private int indexOf(int move) {
        for (int i = 0; i < moves.length; i++) {
            if (moves[i] == move) {
                return i;
            }
        }
        return -1;
    }
}
