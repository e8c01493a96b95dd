package robusta.engine;

import java.lang.ref.Reference;
import java.util.Properties;

/** What Java's heap can still hold, and how a user makes it larger. */
public final class Heap {
    private static final int MEGABYTE = 1 << 20;

    /** Small enough for any collector to place anywhere. */
    private static final int PIECE_BYTES = MEGABYTE / 16;

    private Heap() {}

    /** Advice that doubles the heap, for when nobody knows how much is needed. */
    public static String howToRaise() {
        return howToSet(Math.max(2 * maxMegabytes(), maxMegabytes() + 256));
    }

    /** A clause that tells the user how to get a heap of this size. */
    public static String howToSet(long megabytes) {
        return howToSet(megabytes, System.getProperties());
    }

    /** Each form of Robusta takes JVM flags from another place, and its launcher says which form it is. */
    static String howToSet(long megabytes, Properties launch) {
        String flag = "-Xmx" + megabytes + "m";
        String archiveConfig = launch.getProperty("robusta.config");
        if (archiveConfig != null) {
            return "add the line java-options=" + flag + " under [JavaOptions] in " + archiveConfig;
        }
        return "script".equals(launch.getProperty("robusta.launcher"))
                ? "put " + flag + " in ROBUSTA_OPTS"
                : "start java with " + flag + ", or put that flag in JDK_JAVA_OPTIONS";
    }

    static long maxMegabytes() {
        return Runtime.getRuntime().maxMemory() / MEGABYTE;
    }

    /** Garbage counts as used, so there may be more. */
    static long freeMegabytes() {
        Runtime heap = Runtime.getRuntime();
        return (heap.maxMemory() - heap.totalMemory() + heap.freeMemory()) / MEGABYTE;
    }

    /** Throws {@link OutOfMemoryError} unless this much is free. In a close case only an allocation can tell. */
    @SuppressWarnings("ReachabilityFenceUsage") // the fence only keeps the allocation from being optimised away
    static void requireFree(int megabytes) {
        if (freeMegabytes() < 2L * megabytes) {
            Reference.reachabilityFence(new byte[megabytes * (MEGABYTE / PIECE_BYTES)][PIECE_BYTES]);
        }
    }
}
