package robusta.nnue;

/** Makes the Vector API available to a JVM that was started with no flags. */
public final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /**
     * Loads the module if need be, and says whether it is there. Without {@code --add-modules} this needs the jar's
     * {@code Add-Exports} line, as it calls an internal method; it must come before any class that uses vectors loads.
     */
    public static synchronized boolean load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return true;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            return true;
        } catch (ReflectiveOperationException | RuntimeException unavailable) {
            return false;
        }
    }

    /**
     * Turns off the index checks of vector loads and stores for the whole JVM, so it is for a main method alone. Our
     * offsets follow from a validated {@link Shape}, and the tests run with the checks on.
     */
    public static void trustIndices() {
        System.getProperties().putIfAbsent(NAME + ".VECTOR_ACCESS_OOB_CHECK", "0");
    }
}
