package robusta.chess;

/** Attacks found the slow way, a step at a time, to fill the tables with. */
final class Slides {
    private Slides() {}

    /** The squares reached by repeating each (file, rank) step up to the edge or the first blocker. */
    static long from(int square, int[][] steps, long blockers) {
        long reached = 0;
        for (int[] step : steps) {
            int file = (square & 7) + step[0];
            int rank = (square >> 3) + step[1];
            while (((file | rank) & ~7) == 0) {
                long target = 1L << (8 * rank + file);
                reached |= target;
                if ((blockers & target) != 0) {
                    break;
                }
                file += step[0];
                rank += step[1];
            }
        }
        return reached;
    }
}
