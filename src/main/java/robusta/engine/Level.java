package robusta.engine;

/**
 * A playing strength: how far the engine looks, and how badly it judges what it sees. Neither depends on the machine.
 *
 * @param nodes the most that a move may take, though the first ply is always finished
 * @param misjudgement the largest error in an evaluation, in the network's units
 */
record Level(int elo, int nodes, int misjudgement) {
    /** The rungs that bench/calibrate_elo.py measures. Ratings between two of them are interpolated. */
    private static final Level[] LADDER = {
        new Level(500, 20, 2200),
        new Level(800, 50, 1300),
        new Level(1100, 180, 750),
        new Level(1400, 500, 450),
        new Level(1700, 1100, 290),
        new Level(2000, 2700, 170),
        new Level(2300, 8000, 90),
        new Level(2600, 25_000, 50),
        new Level(2900, 80_000, 25),
        new Level(3200, 300_000, 10),
    };

    static final int MIN_ELO = LADDER[0].elo;
    static final int MAX_ELO = LADDER[LADDER.length - 1].elo;

    static Level of(int elo) {
        int above = 1;
        while (LADDER[above].elo < elo) {
            above++;
        }
        Level low = LADDER[above - 1];
        Level high = LADDER[above];
        double share = (elo - low.elo) / (double) (high.elo - low.elo);
        return new Level(
                elo, between(low.nodes, high.nodes, share), between(low.misjudgement, high.misjudgement, share));
    }

    /** Strength follows the logarithm of both numbers. */
    private static int between(int low, int high, double share) {
        return (int) Math.round(low * StrictMath.pow(high / (double) low, share));
    }
}
