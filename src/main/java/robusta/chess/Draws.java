package robusta.chess;

/** The ways a game is drawn, other than stalemate. */
public final class Draws {
    public static final int FIFTY_MOVE_PLIES = 100;

    private Draws() {}

    /** Whether the rules make this position a draw: third repetition, fifty moves or dead material. */
    public static boolean isDraw(Position position) {
        return isDraw(position, 0);
    }

    /** As {@link #isDraw(Position)}, for a search whose root lies {@code searchPly} plies back. */
    public static boolean isDraw(Position position, int searchPly) {
        return isRepetition(position, searchPly) || isFiftyMoves(position) || position.hasDeadMaterial();
    }

    /** A mate on the hundredth half-move stands. */
    public static boolean isFiftyMoves(Position position) {
        return position.halfmoveClock() >= FIFTY_MOVE_PLIES && !MoveGenerator.isCheckmate(position);
    }

    /**
     * Whether the position stands for the third time, or for the second time within the last {@code searchPly} plies:
     * what could be repeated once inside a search can be repeated again.
     */
    public static boolean isRepetition(Position position, int searchPly) {
        boolean seenBefore = false;
        for (int back = 4; back <= position.reversiblePlies(); back += 2) {
            if (position.keyAgo(back) == position.key()) {
                if (seenBefore || back < searchPly) {
                    return true;
                }
                seenBefore = true;
            }
        }
        return false;
    }

    /** Whether the mover has a move that repeats a position reached within the last {@code searchPly} plies. */
    public static boolean canRepeat(Position position, int searchPly) {
        int reach = Math.min(position.reversiblePlies(), searchPly - 1);
        long opponentChanges = 0;
        for (int back = 3; back <= reach; back += 2) {
            if (back == 3) {
                opponentChanges = position.key() ^ position.keyAgo(1) ^ Zobrist.BLACK_TO_MOVE;
            }
            opponentChanges ^= position.keyAgo(back - 1) ^ position.keyAgo(back) ^ Zobrist.BLACK_TO_MOVE;
            // One move of ours can restore the old position only if the opponent's moves have cancelled out.
            if (opponentChanges == 0) {
                int move = ReversibleMoves.withKeyChange(position.key() ^ position.keyAgo(back));
                if (move != Move.NONE && (Attacks.between(Move.from(move), Move.to(move)) & position.occupied()) == 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
