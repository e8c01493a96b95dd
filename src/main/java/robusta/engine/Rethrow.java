package robusta.engine;

/** Carries a failure from the thread that had it to the one that waits. */
public final class Rethrow {
    private Rethrow() {}

    /**
     * Throws the failure even if it is checked: a listener written in Kotlin or Scala may throw anything, and its author
     * expects to catch just that. The return type only lets the caller write {@code throw}.
     */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> RuntimeException asItIs(Throwable failure) throws T {
        throw (T) failure;
    }
}
