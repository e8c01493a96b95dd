package robusta.mate;

import robusta.chess.Attacks;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;

/** The moves of one node of the mate search. Their order decides only how soon a proof is found, never its result. */
final class MateMoves {
    // The unit of these scores is one legal reply.
    private static final int KILLER_BONUS = 8;
    private static final int CHECK_BONUS = 24;
    private static final int CAPTURE_BONUS = 4;
    private static final int FLIGHT_BONUS = 3;

    private final int[] moves = new int[MoveGenerator.MAX_MOVES];
    private final int[] scores = new int[MoveGenerator.MAX_MOVES];
    private int size;

    /** The move that last decided a node with this side to move and this many moves left. */
    private int killer;

    int killer() {
        return killer;
    }

    void setKiller(int move) {
        killer = move;
    }

    /** Lists the legal moves, and returns how many there are. */
    int generate(Position position) {
        size = MoveGenerator.all(position, moves, 0);
        return size;
    }

    void set(int[] chosen) {
        size = chosen.length;
        System.arraycopy(chosen, 0, moves, 0, size);
    }

    int get(int index) {
        return moves[index];
    }

    /** The best-scored of the moves from this index on, which is swapped to the index. */
    int pick(int index) {
        int best = index;
        for (int i = index + 1; i < size; i++) {
            best = scores[i] > scores[best] ? i : best;
        }
        int move = moves[best];
        moves[best] = moves[index];
        scores[best] = scores[index];
        moves[index] = move;
        return move;
    }

    /** The fewer replies a move leaves, the likelier it mates and the sooner that is proved. */
    void scoreAttacks(Position position) {
        for (int i = 0; i < size; i++) {
            position.make(moves[i]);
            scores[i] = -MoveGenerator.count(position) - FLIGHT_BONUS * flights(position);
            position.unmake();
            scores[i] += moves[i] == killer ? KILLER_BONUS : 0;
        }
    }

    /** A defence that leaves the attacker few moves is the cheapest to prove, so it is worth making each to see. */
    void scoreDefences(Position position) {
        int defender = position.sideToMove();
        for (int i = 0; i < size; i++) {
            scores[i] = captureScore(position, moves[i]) + (moves[i] == killer ? KILLER_BONUS : 0);
            position.make(moves[i]);
            long room = Attacks.king(position.kingSquare(defender))
                    & ~position.ofColour(defender)
                    & ~position.attackedBy(position.sideToMove(), position.occupied());
            scores[i] += FLIGHT_BONUS * Long.bitCount(room) - MoveGenerator.count(position);
            position.unmake();
        }
    }

    /** Against the attacker's last move a guess is enough: checks, then captures and king moves. */
    void scoreLastDefences(Position position) {
        int king = position.kingSquare(position.sideToMove());
        for (int i = 0; i < size; i++) {
            scores[i] = captureScore(position, moves[i])
                    + (position.givesDirectCheck(moves[i]) ? CHECK_BONUS : 0)
                    + (Move.from(moves[i]) == king ? FLIGHT_BONUS : 0);
        }
    }

    private static int captureScore(Position position, int move) {
        return Move.isCapture(move) ? CAPTURE_BONUS * (1 + Piece.type(position.victim(move))) : 0;
    }

    /** The number of squares to which the mover's king can go. */
    static int flights(Position position) {
        int us = position.sideToMove();
        return Long.bitCount(Attacks.king(position.kingSquare(us)) & ~position.ofColour(us) & ~position.threats());
    }
}
