package robusta.nnue;

/**
 * Arrays whose data starts on a cache line, so that no vector load or hash cluster straddles two.
 *
 * <p>Java cannot ask for alignment, but G1, the default collector, gives an array of over half a region a region of its
 * own. The arrays are padded to that size, and their data starts at a fixed index that steps over the header. Under
 * another collector they still work, only a little slower.
 */
public final class Aligned {
    private static final int LINE_BYTES = 64;

    /** Where the data starts in {@link #shorts}. */
    public static final int SHORTS = gapBytes("SHORT") / Short.BYTES;

    /** Where the data starts in {@link #ints} and {@link #floats}. */
    public static final int WORDS = gapBytes("INT") / Integer.BYTES;

    /** Where the data starts in {@link #longs}. */
    public static final int LONGS = gapBytes("LONG") / Long.BYTES;

    /** The launcher asks for small regions, to save memory, and says so in a property. */
    private static final int HALF_REGION_BYTES = Integer.getInteger("robusta.regionBytes", regionBytes()) / 2;

    private Aligned() {}

    public static short[] shorts(int count) {
        return new short[length(count, Short.BYTES)];
    }

    public static int[] ints(int count) {
        return new int[length(count, Integer.BYTES)];
    }

    public static float[] floats(int count) {
        return new float[length(count, Float.BYTES)];
    }

    public static long[] longs(int count) {
        return new long[length(count, Long.BYTES)];
    }

    /** Returns the index, in a way that shows the JIT that it cannot overflow. Steps from it then cost no instructions. */
    public static int small(int index) {
        return index & (Integer.MAX_VALUE >> 1);
    }

    /** A cache line less the array's header, whose size depends on the JVM's version and flags. */
    private static int gapBytes(String type) {
        try {
            return LINE_BYTES
                    - Class.forName("sun.misc.Unsafe")
                            .getField("ARRAY_" + type + "_BASE_OFFSET")
                            .getInt(null);
        } catch (ReflectiveOperationException unknown) {
            return LINE_BYTES - 16; // the usual header
        }
    }

    private static int length(int count, int bytesEach) {
        return Math.max(count, HALF_REGION_BYTES / bytesEach) + LINE_BYTES / bytesEach;
    }

    /** G1's own rule: a 2,048th of the heap, rounded up to a power of two between 1 and 32 MB. */
    private static int regionBytes() {
        long share = Math.max(1 << 20, Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 2048));
        return (int) Long.highestOneBit(2 * share - 1);
    }
}
