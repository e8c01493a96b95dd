package robusta.lab.core;

/** A tree to search, and the place in it where one thread stands. */
public interface Game {
    /** The value if the game has ended here, {@code ply} plies below the root, or else {@link Score#NONE}. */
    int outcome(int ply);

    int[] moves();

    /** {@link Move#NONE} passes the turn. */
    void make(int move);

    void unmake(int move);

    /** A guess at the value for the side to move. */
    int evaluate();

    long key();
}
