package robusta.lab.technique;

import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/**
 * A transposition table: a position reached again by another order of moves is not searched again. An engine also
 * trusts deeper entries, which is stronger but no longer minimax at the stated depth.
 */
final class HashTable extends Technique {
    /** Immutable, so that threads can share the table without a lock. */
    private record Entry(long key, int depth, int value, boolean isLowerBound, boolean isUpperBound) {}

    private final Entry[] entries;

    HashTable(int size) {
        entries = new Entry[size];
    }

    @Override
    public int settle(Node node) {
        long key = node.search.game.key();
        Entry entry = entries[Math.floorMod(key, entries.length)];
        if (node.ply == 0 || entry == null || entry.key() != key || entry.depth() != node.depth) {
            return Score.NONE;
        }
        int value = shiftMate(entry.value(), -node.ply);
        boolean suffices = (entry.isLowerBound() && entry.isUpperBound())
                || (entry.isLowerBound() && value >= node.beta)
                || (entry.isUpperBound() && value <= node.alpha);
        return fireIf(suffices) ? value : Score.NONE;
    }

    @Override
    public void learn(Node node) {
        long key = node.search.game.key();
        entries[Math.floorMod(key, entries.length)] = new Entry(
                key, node.depth, shiftMate(node.best, node.ply), node.best > node.firstAlpha, node.best < node.beta);
    }

    /** The search counts a mate's distance from the root, and the table from the position itself. */
    private static int shiftMate(int value, int plies) {
        return Score.isDecisive(value) ? value + Integer.signum(value) * plies : value;
    }
}
