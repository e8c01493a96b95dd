package robusta.search.params;

import java.util.Locale;

/** A parameter as a row of input for an SPSA tune in OpenBench. */
public final class SpsaInput {
    private static final double STEPS_PER_RANGE = 20;

    /** A smaller step would round to no change. */
    private static final double LEAST_STEP = 0.5;

    private static final String FINAL_RATE = "0.002";

    private SpsaInput() {}

    public static String row(Tunable tunable) {
        double step = Math.max(LEAST_STEP, (tunable.max() - tunable.min()) / STEPS_PER_RANGE);
        return String.format(
                Locale.ROOT,
                "%s, int, %d, %d, %d, %.2f, %s",
                tunable.name(),
                tunable.base(),
                tunable.min(),
                tunable.max(),
                step,
                FINAL_RATE);
    }
}
