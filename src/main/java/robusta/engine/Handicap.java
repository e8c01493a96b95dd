package robusta.engine;

import java.util.random.RandomGenerator;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.search.job.Limits;

/**
 * Holds an engine to a {@link Level}. It still plays the best move that it sees, so it errs as people do: it overlooks
 * what lies too deep, and prefers the wrong one of two playable moves.
 */
final class Handicap {
    /** Anyone can mate a lone king, and this is enough for the search to do so. */
    private static final int BARE_KING_NODES = 20_000;

    private final RandomGenerator random;
    private Level level = Level.of(Options.ELO.initialNumber());
    private long seed;

    Handicap(RandomGenerator random) {
        this.random = random;
        newGame();
    }

    /** Says whether the level changed. */
    boolean setElo(int elo) {
        boolean changes = elo != level.elo();
        level = Level.of(elo);
        return changes;
    }

    /** Draws new misjudgements, so that games vary. */
    void newGame() {
        seed = random.nextLong();
    }

    /** Each line of a MultiPV search gets the whole budget, so that showing more lines does not change the level. */
    Request limit(Request request) {
        Position position = request.position();
        boolean facesBareKing = !Bitboard.hasSeveral(position.ofColour(Colour.other(position.sideToMove())));
        long nodes = facesBareKing ? Math.max(level.nodes(), BARE_KING_NODES) : level.nodes();
        Limits limits = request.limits();
        return request.withLimits(limits.withNodes(Math.min(limits.nodes(), nodes * request.lineCount())));
    }

    /** An evaluator that errs by the level of the moment. */
    Evaluator misjudging(Evaluator sound) {
        return new Evaluator() {
            @Override
            public void reset(Position root) {
                sound.reset(root);
            }

            @Override
            public void push(Position position, int move) {
                sound.push(position, move);
            }

            @Override
            public void pop() {
                sound.pop();
            }

            @Override
            public int evaluate(Position position) {
                return sound.evaluate(position) + error(position.key());
            }
        };
    }

    /** The same for a position all game long. As the difference of two even draws, it is mostly small, and bounded. */
    private int error(long key) {
        long bits = (key ^ seed) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
        long difference = (bits >>> 48) - ((bits >>> 32) & 0xFFFF);
        return (int) (difference * level.misjudgement() / 0x10000);
    }
}
