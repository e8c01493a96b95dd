package robusta.chess;

/**
 * Sliding attacks from 2.5 KB of tables. Magic bitboards take fewer steps, but a search keeps pushing their 840 KB out of
 * the cache.
 */
final class Sliders {
    // A square's own bit and its three lines, without it, are adjacent.
    private static final int ORIGIN = 0;
    private static final int FILE = 1;
    private static final int DIAGONAL = 2;
    private static final int ANTIDIAGONAL = 3;
    private static final int STRIDE = 4;
    private static final long[] LINES = new long[Square.COUNT * STRIDE];

    /** A man on file a or h hides nothing on its rank. */
    private static final int INNER_FILES = 0b01111110;

    /** By the men on a rank's inner files, then the rook's file. */
    private static final byte[] RANKS = new byte[64 * 8];

    static {
        for (int square = 0; square < Square.COUNT; square++) {
            LINES[square * STRIDE + ORIGIN] = Bitboard.of(square);
            LINES[square * STRIDE + FILE] = bothWays(square, 0, 1, 0);
            LINES[square * STRIDE + DIAGONAL] = bothWays(square, 1, 1, 0);
            LINES[square * STRIDE + ANTIDIAGONAL] = bothWays(square, -1, 1, 0);
        }
        for (int men = 0; men <= INNER_FILES; men += 2) {
            for (int file = 0; file < 8; file++) {
                RANKS[rankIndex(men, file)] = (byte) bothWays(file, 1, 0, men);
            }
        }
    }

    private Sliders() {}

    static long rook(int square, long occupied) {
        int rankStart = square & 56;
        long alongRank = RANKS[rankIndex((int) (occupied >>> rankStart), square & 7)] & Bitboard.RANK_1;
        return (alongRank << rankStart) | along(FILE, square, occupied);
    }

    static long bishop(int square, long occupied) {
        return along(DIAGONAL, square, occupied) | along(ANTIDIAGONAL, square, occupied);
    }

    /**
     * Subtracting the slider's bit flips every bit from there up to the first blocker. The same on the board turned over
     * finds the way down, for a line with one square on a rank. Bits that neither flipped cancel.
     */
    private static long along(int line, int square, long occupied) {
        long origin = LINES[(square & 63) * STRIDE + ORIGIN];
        long squares = LINES[(square & 63) * STRIDE + line];
        long blockers = occupied & squares;
        long up = blockers - origin;
        long down = Long.reverseBytes(Long.reverseBytes(blockers) - Long.reverseBytes(origin));
        return (up ^ down) & squares;
    }

    private static int rankIndex(int men, int file) {
        return ((men & INNER_FILES) << 2) + file;
    }

    private static long bothWays(int square, int fileStep, int rankStep, long blockers) {
        return Slides.from(square, new int[][] {{fileStep, rankStep}, {-fileStep, -rankStep}}, blockers);
    }
}
