package robusta.engine;

import java.lang.ref.Reference;

/** What Java's heap can still hold. */
final class Heap {
    private static final int MEGABYTE = 1 << 20;

    /** Small enough for any collector to place anywhere. */
    private static final int PIECE_BYTES = MEGABYTE / 16;

    private Heap() {}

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
