package robusta.lab.technique;

import robusta.chess.Move;
import robusta.chess.Position;
import robusta.lab.core.Moves;
import robusta.lab.core.Node;
import robusta.lab.core.Technique;
import robusta.score.Score;

/** At the horizon the mover may stand pat or capture, so that no position is judged in the middle of an exchange. */
final class Quiescence extends Technique {
    @Override
    public int atHorizon(Node node) {
        Position position = node.position();
        boolean inCheck = position.inCheck(); // then there is no standing pat, and every evasion counts
        int best = inCheck ? -Score.INFINITE : node.evaluation();
        if (best >= node.beta) {
            return best;
        }
        node.alpha = Math.max(node.alpha, best);
        int[] moves = Moves.filtered(node.search.game.moves(), move -> inCheck || Move.isNoisy(move));
        moves = Moves.sorted(moves, move -> Moves.victimRank(position, move));
        if (!inCheck) {
            for (Technique technique : node.search.techniques) {
                moves = technique.horizonMoves(node, moves);
            }
        }
        for (int i = 0; i < moves.length && best < node.beta; i++) {
            fire();
            best = Math.max(best, node.searchFully(moves[i], node.depth - 1));
            node.alpha = Math.max(node.alpha, best);
        }
        return best;
    }
}
