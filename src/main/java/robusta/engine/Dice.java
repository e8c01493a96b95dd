package robusta.engine;

/** Random numbers that depend on a key alone, so that a position is seen in the same way all game long. */
record Dice(long seed) {
    private static final long ODD_MIXER = 0x9E3779B97F4A7C15L;

    /** An even draw from 0 up to 1. Each {@code subject} gets a draw of its own. */
    double draw(long key, int subject) {
        return (bits(key, subject) >>> 32) / (double) (1L << 32);
    }

    /** The difference of two even draws: mostly small, and never beyond {@code bound} either way. */
    int error(long key, int subject, int bound) {
        long bits = bits(key, ~subject);
        long difference = (bits >>> 48) - ((bits >>> 32) & 0xFFFF);
        return (int) (difference * bound / 0x10000);
    }

    private long bits(long key, int subject) {
        long bits = ((key ^ seed) + subject * ODD_MIXER) * ODD_MIXER;
        return (bits ^ (bits >>> 32)) * ODD_MIXER;
    }
}
