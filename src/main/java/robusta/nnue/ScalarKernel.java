package robusta.nnue;

/** The arithmetic in plain loops: the reference, and the fallback where there are no vectors. */
record ScalarKernel(String reason) implements Kernel {
    @Override
    public String description() {
        return "scalar (" + reason + ")";
    }

    @Override
    public void add(short[] sums, int target, int source, short[] weights, int added, int width) {
        for (int i = 0; i < width; i++) {
            sums[target + i] = (short) (sums[source + i] + weights[added + i]);
        }
    }

    @Override
    public void sub(short[] sums, int target, int source, short[] weights, int removed, int width) {
        for (int i = 0; i < width; i++) {
            sums[target + i] = (short) (sums[source + i] - weights[removed + i]);
        }
    }

    @Override
    public void addSub(short[] sums, int target, int source, short[] weights, int added, int removed, int width) {
        for (int i = 0; i < width; i++) {
            sums[target + i] = (short) (sums[source + i] + weights[added + i] - weights[removed + i]);
        }
    }

    @Override
    public void addSubSub(
            short[] sums, int target, int source, short[] weights, int added, int removed, int captured, int width) {
        for (int i = 0; i < width; i++) {
            int change = weights[added + i] - weights[removed + i] - weights[captured + i];
            sums[target + i] = (short) (sums[source + i] + change);
        }
    }

    @Override
    public void update(short[] sums, int target, int source, short[] rows, RowChanges changes, int colour, int width) {
        System.arraycopy(sums, source, sums, target, width);
        for (int i = changes.first; i < changes.end; i++) {
            int sign = i < RowChanges.MIDDLE ? -1 : 1;
            addRow(sums, target, rows, ByteRows.start(changes.entries[i], colour, width), width / 2, sign);
        }
    }

    private static void addRow(short[] sums, int target, short[] rows, int row, int half, int sign) {
        for (int i = 0; i < half; i++) {
            sums[target + i] += (short) (sign * ByteRows.low(rows[row + i]));
            sums[target + half + i] += (short) (sign * ByteRows.high(rows[row + i]));
        }
    }

    @Override
    public BoardKernel boards() {
        return new ScalarBoardKernel();
    }

    @Override
    public LayerKernel layers() {
        return new ScalarLayerKernel();
    }

    @Override
    public int output(short[] sums, int first, short[] weights, int row, int count) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            total += squaredActivation(sums[first + i]) * weights[row + i];
        }
        return total;
    }

    private static int squaredActivation(int sum) {
        int clamped = Math.min(sum & ~(sum >> 31), PieceNetwork.HIDDEN_ONE);
        return clamped * clamped;
    }
}
