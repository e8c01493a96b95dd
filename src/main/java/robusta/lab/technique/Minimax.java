package robusta.lab.technique;

import java.util.Optional;
import robusta.lab.core.Game;
import robusta.lab.core.Node;
import robusta.lab.core.Search;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** Every line to a fixed depth. It shares no step with {@link Search}, so that it can be the others' reference. */
final class Minimax extends Technique {
    @Override
    public Optional<Node> conduct(Search search, int depth) {
        Node root = Node.root(search, depth, -Score.INFINITE, Score.INFINITE);
        root.best = minimax(root, depth, 0);
        return Optional.of(root);
    }

    private static int minimax(Node root, int depth, int ply) {
        root.search.countNode();
        Game game = root.search.game;
        int outcome = game.outcome(ply);
        if (outcome != Score.NONE) {
            return outcome;
        }
        if (depth == 0) {
            return game.evaluate();
        }
        int best = -Score.INFINITE;
        for (int move : game.moves()) {
            game.make(move);
            int score = -minimax(root, depth - 1, ply + 1);
            game.unmake(move);
            if (ply == 0 && score > best) {
                root.bestMove = move;
            }
            best = Math.max(best, score);
        }
        return best;
    }
}
