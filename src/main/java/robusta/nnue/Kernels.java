package robusta.nnue;

/** Chooses the kernel for this JVM and processor. */
public final class Kernels {
    /** A third of these gets the compiler started, and the rest wait for it. */
    private static final int WARM_UP_CALLS = 36_000;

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

    /**
     * Vector code is hundreds of times slower until it is compiled, which takes a number of calls. These calls are on
     * short rows, and so get there sooner than a search would.
     */
    public static void warmUp(Shape.Inputs inputs, Runnable afterEachCall) {
        if (inputs == Shape.Inputs.THREATS) {
            warmUpThreats(afterEachCall);
        } else {
            warmUpPieces(afterEachCall);
        }
    }

    private static void warmUpPieces(Runnable afterEachCall) {
        int width = Shape.WIDTH_STEP / 2;
        short[] row = new short[width];
        for (int call = 0; call < WARM_UP_CALLS; call++) {
            BEST.output(row, 0, row, 0, width);
            BEST.addSub(row, 0, 0, row, 0, 0, width);
            BEST.addSubSub(row, 0, 0, row, 0, 0, 0, width);
            BEST.add(row, 0, 0, row, 0, width);
            BEST.sub(row, 0, 0, row, 0, width);
            afterEachCall.run();
        }
    }

    private static void warmUpThreats(Runnable afterEachCall) {
        int width = Shape.WIDTH_STEP;
        short[] row = new short[SmallLayers.FIRST_UNITS * width];
        int[] products = new int[width / 4];
        float[] floats = new float[SmallLayers.FLOATS];
        float[] units = new float[SmallLayers.UNITS];
        Snapshot board = new Snapshot();
        RowChanges changes = new RowChanges();
        BoardKernel boards = BEST.boards();
        LayerKernel layers = BEST.layers();
        for (int call = 0; call < WARM_UP_CALLS; call++) {
            changes.first = RowChanges.MIDDLE - call % 5 / 2;
            changes.end = changes.first + call % 5;
            BEST.update(row, 0, 0, row, changes, call & 1, call % 8 == 0 ? 2 * width : width);
            boards.castRays(board, call);
            boards.changedLayers(board.layers, board.layers, call);
            layers.multiplyHalves(row, 0, products, 0, width);
            layers.firstLayer(products, row, 0, floats, 0, units);
            layers.secondLayer(floats, 0, units);
            layers.lastLayer(floats, 0, units);
            afterEachCall.run();
        }
    }

    private static Kernel choose() {
        if ("scalar".equals(System.getProperty("robusta.kernel"))) {
            return scalar();
        }
        if (!VectorModule.load()) {
            return new ScalarKernel("start Java with --add-modules jdk.incubator.vector for full speed");
        }
        if (!hasOptimisingCompiler()) {
            return new ScalarKernel(
                    "Java's optimising compiler is off; drop -Xint or -XX:TieredStopAtLevel for full speed");
        }
        try {
            return VectorKernel.isUsable()
                    ? new VectorKernel()
                    : new ScalarKernel("this processor has no usable vectors");
        } catch (LinkageError | IllegalArgumentException changedApi) {
            return new ScalarKernel("this Java's Vector API does not fit: " + changedApi);
        }
    }

    /** Only that compiler turns the Vector API into vector instructions. Asking for the flags would delay the start. */
    private static boolean hasOptimisingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return !mode.contains("interpreted mode") && !mode.contains("emulated-client");
    }
}
