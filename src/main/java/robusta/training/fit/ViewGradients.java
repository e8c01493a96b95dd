package robusta.training.fit;

import robusta.nnue.Aligned;

/** The gradients of a batch's accumulators, two to an int, band by band. */
final class ViewGradients {
    final int[] values;

    private final int views;

    ViewGradients(int views, int width) {
        this.views = views;
        values = Aligned.ints(Math.multiplyExact(views, width / 2));
    }

    /** Where a view has the band that starts at this column. */
    int at(int view, int band) {
        return Aligned.WORDS + band / 2 * views + view * (RowKernel.BAND / 2);
    }
}
