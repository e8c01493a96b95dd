package robusta.nnue;

import robusta.chess.Bitboard;
import robusta.chess.Piece;

/** The ways that a piece slides: north, east, north-east and north-west, which lead to higher squares, then their opposites. */
final class Direction {
    static final int RISING = 4;
    static final int COUNT = 2 * RISING;

    private static final int[] FILE_STEPS = {0, 1, 1, -1, 0, -1, -1, 1};
    private static final int[] RANK_STEPS = {1, 0, 1, 1, -1, 0, -1, -1};

    private Direction() {}

    /** What one step adds to a square. */
    static int step(int direction) {
        return 8 * RANK_STEPS[direction] + FILE_STEPS[direction];
    }

    /** The squares that a step may land on without having left the board at one edge and come back at another. */
    static long landings(int direction) {
        long fileEdge = FILE_STEPS[direction] > 0 ? Bitboard.FILE_A : Bitboard.FILE_H;
        long rankEdge = RANK_STEPS[direction] > 0 ? Bitboard.RANK_1 : Bitboard.RANK_8;
        return ~((FILE_STEPS[direction] == 0 ? 0 : fileEdge) | (RANK_STEPS[direction] == 0 ? 0 : rankEdge));
    }

    /** The type, besides the queen, that slides this way. */
    static int slider(int direction) {
        return FILE_STEPS[direction] == 0 || RANK_STEPS[direction] == 0 ? Piece.ROOK : Piece.BISHOP;
    }

    static int reflected(int direction, boolean flipsRanks, boolean flipsFiles) {
        int files = flipsFiles ? -FILE_STEPS[direction] : FILE_STEPS[direction];
        int ranks = flipsRanks ? -RANK_STEPS[direction] : RANK_STEPS[direction];
        int image = 0;
        while (FILE_STEPS[image] != files || RANK_STEPS[image] != ranks) {
            image++;
        }
        return image;
    }
}
