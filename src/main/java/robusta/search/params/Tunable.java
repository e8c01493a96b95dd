package robusta.search.params;

import java.util.ArrayList;
import java.util.List;

/**
 * A search parameter, declared once. HotSpot folds the fields of a record held in a static final field, so {@link #get}
 * compiles to a literal unless the JVM runs with {@code -Drobusta.tune=true}.
 */
public record Tunable(int slot, String name, int base, int min, int max) {
    public static final boolean TUNING = Boolean.getBoolean("robusta.tune");

    private static final List<Tunable> ALL = new ArrayList<>();
    private static final int[] LIVE = new int[256];

    static Tunable of(String name, int base, int min, int max) {
        Tunable tunable = new Tunable(ALL.size(), name, base, min, max);
        ALL.add(tunable);
        tunable.set(base);
        return tunable;
    }

    /** A technique that is on unless a tuning run sets it to 0. */
    static Tunable onOff(String name) {
        return of(name, 1, 0, 1);
    }

    public static List<Tunable> all() {
        Params.load();
        Switches.load();
        return List.copyOf(ALL);
    }

    public int get() {
        return TUNING ? LIVE[slot] : base;
    }

    public boolean isSwitch() {
        return min == 0 && max == 1;
    }

    public boolean isOn() {
        return get() != 0;
    }

    public void set(int value) {
        LIVE[slot] = Math.max(min, Math.min(max, value));
    }
}
