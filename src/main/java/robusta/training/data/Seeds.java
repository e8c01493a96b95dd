package robusta.training.data;

import java.util.Random;

public final class Seeds {
    private Seeds() {}

    /** Random's sequence is fixed by its specification, but near seeds start alike, so they are spread first. */
    public static Random random(long seed) {
        return new Random(Long.reverse(seed * 0x9E3779B97F4A7C15L));
    }
}
