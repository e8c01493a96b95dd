package robusta.training.selfplay;

/** Plays games on one thread, and keeps labelled positions from them. */
interface Player {
    /** Teacher labels need no result, so such a game is dropped once it stands still for this many plies. */
    int SHUFFLING_PLIES = 24;

    void playGame();
}
