package robusta.training.fit;

import java.util.List;
import robusta.chess.Position;
import robusta.nnue.Network;
import robusta.nnue.PieceNetwork;
import robusta.nnue.Shape;
import robusta.nnue.ThreatNetwork;

/** A network in floats, with the optimiser's state. */
public abstract sealed class Model permits PieceModel, ThreatModel {
    final Shape shape;
    long steps;

    Model(Shape shape) {
        this.shape = shape;
    }

    static Model empty(Shape shape) {
        return shape.inputs() == Shape.Inputs.THREATS ? new ThreatModel(shape) : new PieceModel(shape);
    }

    public static Model random(Shape shape, long seed) {
        Model model = empty(shape);
        model.randomise(seed);
        return model;
    }

    /** Continues from a finished network. */
    public static Model of(Network network) {
        return network instanceof ThreatNetwork threats
                ? new ThreatModel(threats).dithered()
                : new PieceModel((PieceNetwork) network);
    }

    public final Shape shape() {
        return shape;
    }

    abstract void randomise(long seed);

    /** All the weights, in the order that a checkpoint stores them. */
    abstract List<Weights> parts();

    public abstract Network quantise();

    /** The output with no rounding anywhere: slow, and the reference for the trainer and the quantised network. */
    abstract double output(Position position);
}
