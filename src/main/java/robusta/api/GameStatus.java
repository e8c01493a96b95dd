package robusta.api;

/** Whether a game goes on, and if not, why. A draw that a player could claim counts as claimed. */
public enum GameStatus {
    IN_PROGRESS,

    /** The side to move has lost. */
    CHECKMATE,

    STALEMATE,

    /** Neither side has the men to mate. */
    INSUFFICIENT_MATERIAL,

    /** The position stands for the third time. */
    REPETITION,

    /** Fifty moves have passed without a capture or a pawn move. */
    FIFTY_MOVES;

    /** Whether the game has ended. */
    public boolean isOver() {
        return this != IN_PROGRESS;
    }
}
