package robusta.api;

/** One of the two players. */
public enum Side {
    WHITE,
    BLACK;

    /** The opponent. */
    public Side other() {
        return this == WHITE ? BLACK : WHITE;
    }
}
