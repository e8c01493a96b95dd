package robusta.chess;

/** A colour is an int: 0 for White, 1 for Black. */
public final class Colour {
    public static final int WHITE = 0;
    public static final int BLACK = 1;

    private Colour() {}

    public static int other(int colour) {
        return colour ^ 1;
    }

    public static String name(int colour) {
        return colour == WHITE ? "White" : "Black";
    }
}
