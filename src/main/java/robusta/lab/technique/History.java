package robusta.lab.technique;

import robusta.chess.Move;
import robusta.chess.Square;
import robusta.lab.core.Node;

/** How well each quiet move has done anywhere in the tree. A race between threads costs at most one update. */
final class History {
    static final int LIMIT = 1 << 14;

    private final int[][] bySideAndSquares = new int[2][Square.COUNT * Square.COUNT];

    int of(Node node, int move) {
        return bySideAndSquares[node.ply % 2][Move.fromTo(move)];
    }

    /** Rewards a quiet move that cut, and blames the quiet moves that were tried in vain before it. */
    void learn(Node node) {
        if (!node.isCutOff() || Move.isNoisy(node.bestMove)) {
            return;
        }
        int bonus = node.depth * node.depth;
        for (int i = 0; i < node.searched; i++) {
            int move = node.tried[i];
            if (!Move.isNoisy(move)) {
                int sum = of(node, move) + (move == node.bestMove ? bonus : -bonus);
                bySideAndSquares[node.ply % 2][Move.fromTo(move)] = Math.max(-LIMIT, Math.min(LIMIT, sum));
            }
        }
    }
}
