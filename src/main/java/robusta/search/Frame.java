package robusta.search;

import robusta.chess.Move;
import robusta.chess.Position;
import robusta.score.Score;
import robusta.search.hash.TranspositionTable;

/** What the search knows of the node at one ply. Frames are made once and reused. */
final class Frame {
    /** Only this many failed moves of each kind get a history penalty. */
    private static final int MAX_TRIED = 32;

    final int ply;
    final MovePicker picker;
    Frame parent = this;
    Frame child = this;

    boolean isPv;
    boolean wasPv;
    boolean inCheck;
    boolean improving;

    long hashEntry;
    int hashMove;
    int hashScore;

    /** The network's own value, as the table stores it. {@link Score#NONE} in check, like the next two. */
    int rawEvaluation = Score.NONE;

    /** The raw value, scaled and corrected. */
    int evaluation = Score.NONE;

    /** The evaluation, or the table's score where that says more. */
    int estimate;

    int correction;
    int excludedMove;
    int killer;
    int cutoffs;
    int movesSeen;

    /** The most that any move skipped as futile might have scored. */
    int futileScore;

    // The move now being searched from this node.
    int move;
    int pieceTo = Histories.NO_PIECE_TO;
    int continuationRow = Histories.NO_ROW;
    int butterflyIndex;
    int history;
    int reduction;

    final int[] failedQuiets = new int[MAX_TRIED];
    final int[] failedNoisies = new int[MAX_TRIED];
    int failedQuietCount;
    int failedNoisyCount;

    final int[] pv;
    int pvLength;

    private Frame(int ply, Position position, Histories histories, TranspositionTable table) {
        this.ply = ply;
        this.picker = new MovePicker(this, position, histories, table);
        this.pv = new int[Math.max(0, Score.MAX_PLY + 1 - ply)];
    }

    /** Links a frame for every ply, and returns the root's. Its parent is a blank frame that is its own parent. */
    static Frame chain(Position position, Histories histories, TranspositionTable table) {
        Frame blank = new Frame(-1, position, histories, table);
        Frame last = blank;
        for (int ply = 0; ply <= Score.MAX_PLY + 2; ply++) {
            last.child = new Frame(ply, position, histories, table);
            last.child.parent = last;
            last = last.child;
        }
        return blank.child;
    }

    boolean isRoot() {
        return ply == 0;
    }

    /** Whether a real, quiet move led here. */
    boolean followsQuietMove() {
        return parent.move != Move.NONE && !Move.isNoisy(parent.move);
    }

    boolean hasQuietHashMove() {
        return hashMove != Move.NONE && !Move.isNoisy(hashMove);
    }

    void noteFailure(int failed) {
        if (!Move.isNoisy(failed)) {
            if (failedQuietCount < MAX_TRIED) {
                failedQuiets[failedQuietCount++] = failed;
            }
        } else if (failedNoisyCount < MAX_TRIED) {
            failedNoisies[failedNoisyCount++] = failed;
        }
    }

    /** Makes this move and the child's line the principal variation. */
    void extendPv(int best) {
        pv[0] = best;
        System.arraycopy(child.pv, 0, pv, 1, child.pvLength);
        pvLength = child.pvLength + 1;
    }
}
