package robusta.nnue;

/** Chooses the kernel for this JVM and processor. */
public final class Kernels {
    private static final Kernel BEST = choose();

    private Kernels() {}

    /** The vector kernel where it works, unless {@code -Drobusta.kernel=scalar} is given. */
    public static Kernel best() {
        return BEST;
    }

    public static Kernel scalar() {
        return new ScalarKernel("as asked");
    }

    public static boolean isVector(Kernel kernel) {
        return !(kernel instanceof ScalarKernel);
    }

    private static Kernel choose() {
        if ("scalar".equals(System.getProperty("robusta.kernel"))) {
            return scalar();
        }
        if (!VectorModule.load()) {
            return new ScalarKernel("start Java with --add-modules jdk.incubator.vector for full speed");
        }
        try {
            return VectorKernel.isUsable()
                    ? new VectorKernel()
                    : new ScalarKernel("this processor has no usable vectors");
        } catch (LinkageError changedApi) {
            return new ScalarKernel("this Java's Vector API does not fit: " + changedApi);
        }
    }
}
