package robusta.chess;

/** A square is an int, from a1 = 0 along the ranks to h8 = 63. */
public final class Square {
    public static final int COUNT = 64;
    public static final int NONE = 64;

    private Square() {}

    public static int of(int file, int rank) {
        return (rank << 3) | file;
    }

    public static int file(int square) {
        return square & 7;
    }

    public static int rank(int square) {
        return square >> 3;
    }

    /** The square as this colour sees it, with its own back rank first. */
    public static int relative(int colour, int square) {
        return square ^ (colour * 56);
    }

    /** The number of king moves between two squares. */
    public static int distance(int first, int second) {
        return Math.max(Math.abs(file(first) - file(second)), Math.abs(rank(first) - rank(second)));
    }

    public static String name(int square) {
        return new String(new char[] {(char) ('a' + file(square)), (char) ('1' + rank(square))});
    }

    /** The square with a name like "e4", or {@link #NONE}. */
    public static int parse(String name) {
        if (name.length() != 2) {
            return NONE;
        }
        int file = name.charAt(0) - 'a';
        int rank = name.charAt(1) - '1';
        return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? of(file, rank) : NONE;
    }
}
