package robusta.tablebase;

/** A result for the side to move. Negating one gives the opponent's. */
public final class Wdl {
    public static final int LOSS = -2;

    /** A loss that the fifty-move rule saves. */
    public static final int BLESSED_LOSS = -1;

    public static final int DRAW = 0;

    /** A win that the fifty-move rule spoils. */
    public static final int CURSED_WIN = 1;

    public static final int WIN = 2;

    private Wdl() {}

    /** The result were there no fifty-move rule. */
    public static int withoutFiftyMoveRule(int wdl) {
        return WIN * Integer.signum(wdl);
    }

    /** The DTZ of a capture or pawn move that has this result. */
    static int zeroingDistance(int wdl) {
        return Integer.signum(wdl) * (Math.abs(wdl) == CURSED_WIN ? 101 : 1);
    }
}
