package robusta.search;

import robusta.chess.Legality;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.search.hash.TranspositionTable;

/**
 * Hands out a node's legal moves, likeliest first: hash move, good captures, killer, quiet moves, bad captures. Each
 * stage is generated only when reached, since most nodes are cut off early.
 */
final class MovePicker {
    private static final int HASH_MOVE = 0;
    private static final int GENERATE_NOISY = 1;
    private static final int GOOD_NOISY = 2;
    private static final int GENERATE_QUIET = 3;
    private static final int QUIET = 4;
    private static final int BAD_NOISY = 5;

    private static final int VICTIM_WEIGHT = 16;
    private static final int RATING_PER_SEE_UNIT = 60;
    private static final int SEE_SLACK = 60;

    private final Frame node;
    private final Position position;
    private final Histories histories;
    private final TranspositionTable table;
    private final Tactics tactics;

    // A move with its rating in the upper half, so that comparing two entries compares their ratings.
    private final int[] moves = new int[MoveGenerator.MAX_MOVES];
    private final int[] ratings = new int[MoveGenerator.MAX_MOVES];

    private int stage;
    private int hashMove;
    private int killer;
    private boolean wantsQuiets;
    private boolean wantsOnlyChecks;
    private boolean defersBadCaptures;
    private int next;
    private int sortedEnd;
    private int touchedEnd;
    private int end;

    // Bad captures wait at the front of the array, in the places of moves already handed out.
    private int badCount;
    private int nextBad;

    @SuppressWarnings("unused") // only a store keeps the JIT from dropping the early loads
    private long touched;

    MovePicker(Frame node, Position position, Histories histories, TranspositionTable table) {
        this.table = table;
        this.node = node;
        this.position = position;
        this.histories = histories;
        this.tactics = new Tactics(position);
    }

    /** Starts on every legal move. */
    void startAll() {
        start(true);
    }

    /** Starts on the noisy moves alone, good and bad mixed. */
    void startNoisy() {
        start(false);
    }

    private void start(boolean all) {
        stage = HASH_MOVE;
        hashMove = all || Move.isNoisy(node.hashMove) ? node.hashMove : Move.NONE;
        killer = Move.NONE;
        wantsQuiets = all;
        wantsOnlyChecks = false;
        defersBadCaptures = all;
        badCount = 0;
        nextBad = 0;
    }

    void skipQuiets() {
        wantsQuiets = false;
    }

    /** Skips the quiet moves that are left, but for those that check. */
    void keepOnlyChecks() {
        wantsOnlyChecks = true;
        if (stage == QUIET) {
            dropAllButChecks();
        }
    }

    private void dropAllButChecks() {
        int kept = next;
        for (int i = next; i < end; i++) {
            moves[kept] = moves[i];
            kept += tactics.checks(moves[i] & 0xFFFF) ? 1 : 0;
        }
        sortedEnd = next;
        touchedEnd = next;
        end = kept;
    }

    /** Whether the last move handed out was a capture that passed the exchange test. */
    boolean gaveGoodCapture() {
        return stage == GOOD_NOISY;
    }

    /** The next move, or {@link Move#NONE}. */
    int next() {
        if (stage == HASH_MOVE) {
            stage = GENERATE_NOISY;
            if (hashMove != Move.NONE && Legality.isLegal(position, hashMove)) {
                return hashMove;
            }
        }
        if (stage == GENERATE_NOISY) {
            generateNoisy();
        }
        if (stage == GOOD_NOISY) {
            int move = nextGoodNoisyOrKiller();
            if (move != Move.NONE) {
                return move;
            }
        }
        if (wantsQuiets && stage != BAD_NOISY) {
            int move = nextQuiet();
            if (move != Move.NONE) {
                return move;
            }
        }
        stage = BAD_NOISY;
        return nextBad < badCount ? moves[nextBad++] : Move.NONE;
    }

    private void generateNoisy() {
        stage = GOOD_NOISY;
        next = 0;
        end = MoveGenerator.noisy(position, moves, 0);
        for (int i = 0; i < end; i++) {
            moves[i] = rated(moves[i], VICTIM_WEIGHT * See.gain(position, moves[i]) + histories.noisy(moves[i]));
        }
    }

    private int nextGoodNoisyOrKiller() {
        while (next < end) {
            moveBestTo(next);
            int move = moves[next++] & 0xFFFF;
            if (move == hashMove) {
                continue;
            }
            if (!defersBadCaptures || See.atLeast(position, move, leastGoodExchange(move))) {
                return move;
            }
            moves[badCount++] = move;
        }
        stage = GENERATE_QUIET;
        if (wantsQuiets
                && node.killer != Move.NONE
                && node.killer != hashMove
                && Legality.isLegal(position, node.killer)) {
            killer = node.killer;
        }
        return killer;
    }

    /** A capture with a good record may lose a little; one that wins material is good whatever its record. */
    private int leastGoodExchange(int move) {
        return Math.min(-histories.noisy(move) / RATING_PER_SEE_UNIT - SEE_SLACK, See.value(Piece.PAWN));
    }

    private int nextQuiet() {
        if (stage == GENERATE_QUIET) {
            generateQuiets();
        }
        while (next < end) {
            if (next == sortedEnd) {
                sortNextFour();
            }
            int move = moves[next++] & 0xFFFF;
            if (move != hashMove && move != killer) {
                return move;
            }
        }
        return Move.NONE;
    }

    /** Each move sinks past the best four so far, by minimum and maximum so that there is no branch to mispredict. */
    private void sortNextFour() {
        int first = Integer.MIN_VALUE;
        int second = Integer.MIN_VALUE;
        int third = Integer.MIN_VALUE;
        int fourth = Integer.MIN_VALUE;
        for (int i = next; i < end; i++) {
            int belowFirst = Math.min(first, moves[i]);
            int belowSecond = Math.min(second, belowFirst);
            int belowThird = Math.min(third, belowSecond);
            first = Math.max(first, moves[i]);
            second = Math.max(second, belowFirst);
            third = Math.max(third, belowSecond);
            moves[i] = Math.min(fourth, belowThird);
            fourth = Math.max(fourth, belowThird);
        }
        moves[next] = first;
        moves[next + 1] = second;
        moves[next + 2] = third;
        moves[next + 3] = fourth;
        sortedEnd = Math.min(end, next + 4);
    }

    /**
     * Call once the last move handed out has escaped pruning. Loads the hash clusters of it and the quiet moves sorted
     * after it. Java has no prefetch, so a cache miss always stalls; but four at once take little longer than one.
     */
    void lookAhead() {
        if (stage == QUIET && next > touchedEnd) {
            touchedEnd = sortedEnd;
            touched = touchChild(next - 1) ^ touchChild(next) ^ touchChild(next + 1) ^ touchChild(next + 2);
        }
    }

    private long touchChild(int place) {
        return table.touch(position.likelyKeyAfter(moves[Math.min(place, sortedEnd - 1)]));
    }

    private void generateQuiets() {
        stage = QUIET;
        sortedEnd = next;
        touchedEnd = next;
        end = MoveGenerator.quiet(position, moves, next);
        tactics.survey();
        if (wantsOnlyChecks) {
            dropAllButChecks();
        }
        histories.rateQuiets(node, moves, ratings, next, end);
        for (int i = next; i < end; i++) {
            moves[i] = rated(moves[i], (ratings[i] + tactics.bonus(moves[i])) >> 1); // halved to fit its 16 bits
        }
    }

    private static int rated(int move, int rating) {
        return ((rating >> 2) << 16) | move;
    }

    /** One pass of a selection sort, by minimum and maximum so that there is no branch to mispredict. */
    private void moveBestTo(int place) {
        int best = moves[place];
        for (int i = place + 1; i < end; i++) {
            int other = moves[i];
            moves[i] = Math.min(other, best);
            best = Math.max(other, best);
        }
        moves[place] = best;
    }
}
