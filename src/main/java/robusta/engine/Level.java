package robusta.engine;

/**
 * A playing strength, which does not depend on the machine.
 *
 * @param openingPlies for how long it follows the list of openings
 * @param sightPlies how far an {@link Amateur} looks; 0 for a level that uses the engine's own search
 * @param carelessness the chance that an amateur overlooks a short, forward, quiet move of its own
 * @param nodes the most that a move may take, though the first ply is always finished
 * @param misjudgement the largest error in a value, in the network's units
 */
record Level(int elo, int openingPlies, int sightPlies, double carelessness, int nodes, int misjudgement) {
    private static final int AMATEUR_NODES = 20_000;

    /** The rungs that bench/calibrate_elo.py measures. */
    private static final Level[] LADDER = {
        new Level(500, 4, 1, 0.52, AMATEUR_NODES, 430),
        new Level(800, 6, 2, 0.28, AMATEUR_NODES, 210),
        new Level(1100, 8, 2, 0.14, AMATEUR_NODES, 135),
        new Level(1400, 8, 2, 0.045, AMATEUR_NODES, 65),
        new Level(1700, 10, 3, 0.02, AMATEUR_NODES, 38),
        new Level(2000, 12, 0, 0, 1200, 180),
        new Level(2300, 12, 0, 0, 2500, 130),
        new Level(2600, 12, 0, 0, 6000, 80),
        new Level(2900, 12, 0, 0, 20_000, 40),
        new Level(3200, 12, 0, 0, 100_000, 5),
    };

    static final int MIN_ELO = LADDER[0].elo;
    static final int MAX_ELO = LADDER[LADDER.length - 1].elo;

    /**
     * The rung that plays one move. A rating between two rungs gives each its share of the moves.
     *
     * @param draw a random number from 0 up to 1
     */
    static Level of(int elo, double draw) {
        int above = 1;
        while (LADDER[above].elo < elo) {
            above++;
        }
        Level low = LADDER[above - 1];
        Level high = LADDER[above];
        return draw * (high.elo - low.elo) < elo - low.elo ? high : low;
    }

    boolean isAmateur() {
        return sightPlies > 0;
    }
}
