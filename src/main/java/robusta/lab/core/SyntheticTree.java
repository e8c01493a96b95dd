package robusta.lab.core;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import robusta.score.Score;

/** A uniform tree with independent random leaves. Moves count from 1, and nodes are numbered row by row from 0. */
public final class SyntheticTree implements Game {
    private final int branching;
    private final int largestValue;
    private final long seed;
    private long number;

    public SyntheticTree(int branching, int largestValue, long seed) {
        this.branching = branching;
        this.largestValue = largestValue;
        this.seed = new SplittableRandom(seed).nextLong();
    }

    @Override
    public int outcome(int ply) {
        return Score.NONE;
    }

    @Override
    public int[] moves() {
        return IntStream.rangeClosed(1, branching).toArray();
    }

    @Override
    public void make(int move) {
        number = number * branching + move;
    }

    @Override
    public void unmake(int move) {
        number = (number - move) / branching;
    }

    @Override
    public int evaluate() {
        return new SplittableRandom(seed + number).nextInt(-largestValue, largestValue + 1);
    }

    @Override
    public long key() {
        return number;
    }
}
