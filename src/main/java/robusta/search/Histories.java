package robusta.search;

import java.util.Arrays;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** How often each move has caused a cutoff, in several contexts. The tables are flat, for one load a lookup. */
final class Histories {
    /** The number of (piece, target square) pairs. */
    static final int PIECE_TOS = Piece.COUNT * Square.COUNT;

    /** Stands for a null move, or a ply before the root. A white pawn never lands on a1. */
    static final int NO_PIECE_TO = 0;

    /** The continuation row after {@link #NO_PIECE_TO}, which is never updated. */
    static final int NO_ROW = 0;

    /** What an ordinary move seems to lose, only because the turn passes. */
    private static final int TEMPO = 40;

    /** A move tried this much later gets half the penalty: it was searched less deeply, and had less to lose. */
    private static final int PENALTY_HALF_LIFE = 10;

    private static final int LATE_PLACE = 8;
    private static final int LIMIT_BITS = 14;
    private static final int PAWN_STRUCTURES = 512;

    /** By mover, whether origin and target are attacked, origin and target. */
    private final short[] butterfly = new short[2 * 4 * 4096];

    /** By an earlier move's (noisy, piece, target), then this one's (piece, target). */
    private final short[] continuation = new short[2 * PIECE_TOS * PIECE_TOS];

    /** By pawn structure, then (piece, target). */
    private final short[] pawn;

    /** By (piece, target), then the victim's type. */
    private final short[] capture = new short[PIECE_TOS * 8];

    private final Position position;

    Histories(Position position, short[] pawnTable) {
        this.position = position;
        this.pawn = pawnTable;
    }

    /** Threads may share it: an update that a race loses does no harm. */
    static short[] newPawnTable() {
        return new short[PAWN_STRUCTURES * PIECE_TOS];
    }

    void clear() {
        Arrays.fill(butterfly, (short) 0);
        Arrays.fill(continuation, (short) 0);
        Arrays.fill(pawn, (short) 0);
        Arrays.fill(capture, (short) 0);
    }

    /** The butterfly table knows least of a move's context, so it goes stale soonest: each search takes a quarter off. */
    void fade() {
        for (int i = 0; i < butterfly.length; i++) {
            butterfly[i] = (short) (butterfly[i] - (butterfly[i] >> 2));
        }
    }

    /** The (piece, target) of a move not yet made. */
    int pieceTo(int move) {
        return (position.pieceAt(Move.from(move)) << 6) | Move.to(move);
    }

    static int continuationRow(int move, int pieceTo) {
        return (2 * pieceTo + (Move.isCapture(move) ? 1 : 0)) * PIECE_TOS;
    }

    /** The evidence by which a quiet move is pruned or reduced. The frame holds its butterfly index. */
    int quiet(Frame node, int move) {
        int pieceTo = pieceTo(move);
        int sum = butterfly[node.butterflyIndex]
                + continuation[node.parent.continuationRow + pieceTo]
                + continuation[node.parent.parent.continuationRow + pieceTo]
                + pawn[pawnRow() + pieceTo];
        return sum / 2;
    }

    int noisy(int move) {
        return capture[captureIndex(move)];
    }

    /** Gives each quiet move its place in the order, from every table. */
    void rateQuiets(Frame node, int[] moves, int[] ratings, int start, int end) {
        int lastMoveRow = node.parent.continuationRow;
        int ownMoveRow = node.parent.parent.continuationRow;
        int earlierOwnMoveRow = node.parent.parent.parent.parent.continuationRow;
        int pawnRow = pawnRow();
        long threats = position.threats();
        for (int i = start; i < end; i++) {
            int pieceTo = pieceTo(moves[i]);
            int weightiest = butterfly[butterflyIndex(position.sideToMove(), threats, moves[i])]
                    + continuation[lastMoveRow + pieceTo];
            ratings[i] = weightiest
                    + (weightiest >> 1)
                    + pawn[pawnRow + pieceTo]
                    + continuation[ownMoveRow + pieceTo]
                    + (continuation[earlierOwnMoveRow + pieceTo] >> 1);
        }
    }

    /** Rewards the best move of a node, and penalises those that were tried in vain. */
    void learnFromBest(Frame node, int best, int depth) {
        int penalty = penalty(depth);
        if (Move.isNoisy(best)) {
            nudge(capture, captureIndex(best), bonus(depth));
        } else {
            updateQuiet(node, best, bonus(depth));
            for (int i = 0; i < node.failedQuietCount; i++) {
                updateQuiet(node, node.failedQuiets[i], penalty * (PENALTY_HALF_LIFE + 1) / (PENALTY_HALF_LIFE + i));
            }
        }
        for (int i = 0; i < node.failedNoisyCount; i++) {
            nudge(capture, captureIndex(node.failedNoisies[i]), penalty);
        }
    }

    /** A reduced quiet move, now on the board, that beat alpha and has been searched again in full. */
    void learnFromVerification(Frame node, boolean held, int depth) {
        if (!Move.isNoisy(node.move) && Switches.VERIFICATION_HISTORY.isOn()) {
            updateContinuations(node, node.pieceTo, held ? bonus(depth + 1) : penalty(depth + 1));
        }
    }

    /** A cutoff teaches more if the evaluation did not expect it, or if it came by a wide margin: a ply for each. */
    static int surprise(Frame node, int score, int beta) {
        int unexpected = !node.inCheck && node.evaluation < beta ? 1 : 0;
        int wide = score > beta + Params.HISTORY_SURPRISE_MARGIN.get() ? 1 : 0;
        return Switches.SURPRISE_HISTORY.isOn() ? unexpected + wide : 0;
    }

    /** A quiet move that the table says will cut off. */
    void rewardHashMove(Frame node, int depth) {
        updateQuiet(node, node.hashMove, bonus(depth) / 2);
    }

    /** When every reply fails, the quiet move that led to the node was good: more so if it came late, or won much. */
    void rewardLastMove(Frame node, int best, int depth) {
        int wasLate = node.parent.movesSeen > LATE_PLACE ? 1 : 0;
        int wonMuch = !node.inCheck && best < node.evaluation - Params.HISTORY_COLLAPSE_MARGIN.get() ? 1 : 0;
        int reward = bonus(depth) * (1 + wasLate + wonMuch) * 3 / 4;
        nudge(butterfly, node.parent.butterflyIndex, reward);
        updateContinuations(node.parent, node.parent.pieceTo, reward);
    }

    /** The quiet move that led to the node was its parent's first choice, and has been refuted. */
    void penaliseLastMove(Frame node, int depth) {
        updateContinuations(node.parent, node.parent.pieceTo, penalty(depth));
    }

    /** The change in evaluation is a first opinion of the quiet move that led to the node. */
    void learnFromEvaluation(Frame node) {
        int loss = node.evaluation + node.parent.evaluation - TEMPO;
        int limit = Params.HISTORY_BONUS_MAX.get() / 3;
        int gain = Math.max(-limit, Math.min(limit, -loss * Params.HISTORY_PER_EVALUATION.get()));
        nudge(butterfly, node.parent.butterflyIndex, gain);
        updateContinuation(node.parent.parent, node.parent.pieceTo, gain / 2);
    }

    private static int bonus(int depth) {
        return Math.min(Params.HISTORY_BONUS_PER_PLY.get() * (2 * depth - 1) / 2, Params.HISTORY_BONUS_MAX.get());
    }

    private static int penalty(int depth) {
        return -Math.min(Params.HISTORY_PENALTY_PER_PLY.get() * depth, Params.HISTORY_PENALTY_MAX.get());
    }

    private void updateQuiet(Frame node, int move, int bonus) {
        int pieceTo = pieceTo(move);
        nudge(butterfly, butterflyIndex(move), bonus);
        nudge(pawn, pawnRow() + pieceTo, bonus);
        updateContinuations(node, pieceTo, bonus);
    }

    private void updateContinuations(Frame node, int pieceTo, int bonus) {
        updateContinuation(node.parent, pieceTo, bonus);
        updateContinuation(node.parent.parent, pieceTo, bonus);
        updateContinuation(node.parent.parent.parent.parent, pieceTo, bonus / 2);
    }

    private void updateContinuation(Frame earlier, int pieceTo, int bonus) {
        if (earlier.continuationRow != NO_ROW) {
            nudge(continuation, earlier.continuationRow + pieceTo, bonus);
        }
    }

    /** The step shrinks as the entry nears its limit, so it cannot overflow and old evidence fades. */
    private static void nudge(short[] table, int index, int bonus) {
        if (Switches.HISTORY.isOn()) {
            int old = table[index];
            table[index] = (short) (old + bonus - ((old * Math.abs(bonus)) >> LIMIT_BITS));
        }
    }

    int butterflyIndex(int move) {
        return butterflyIndex(position.sideToMove(), position.threats(), move);
    }

    private static int butterflyIndex(int mover, long threats, int move) {
        int attacked = (int) (((threats >>> Move.from(move)) & 1) | (((threats >>> Move.to(move)) & 1) << 1));
        return (((mover << 2) | attacked) << 12) | Move.fromTo(move);
    }

    private int pawnRow() {
        return ((int) position.pawnKey() & (PAWN_STRUCTURES - 1)) * PIECE_TOS;
    }

    private int captureIndex(int move) {
        return (pieceTo(move) << 3) | Piece.type(position.pieceAt(Move.to(move)));
    }
}
