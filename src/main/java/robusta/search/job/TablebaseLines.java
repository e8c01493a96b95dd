package robusta.search.job;

import java.util.List;
import java.util.Optional;
import robusta.chess.Position;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.tablebase.KeptMoves;
import robusta.tablebase.Prober;
import robusta.tablebase.RootRanking;
import robusta.tablebase.Wdl;

/** Squares a line with the tables, when the root is in them. Past the first move, the search did not ask them. */
public final class TablebaseLines {
    /** A win that the fifty-move rule spoils shows as the least of advantages. */
    private static final int CURSED_WIN_SCORE = 3;

    private TablebaseLines() {}

    /** The line with the tables' score, cut before any move that changes {@code wdl}, its first move's result. */
    public static Line corrected(Line line, int wdl, Prober prober, Position root, boolean fiftyMoveRule) {
        if (Score.isMate(line.score())) {
            return new Line(line.depth(), line.selectiveDepth(), line.score(), Bound.EXACT, line.moves());
        }
        boolean isDrawn = Math.abs(wdl) != Wdl.WIN;
        int score = Integer.signum(wdl) * (isDrawn ? CURSED_WIN_SCORE : Score.TABLEBASE_WIN);
        List<Integer> moves = soundStart(line.moves(), wdl, prober, root.copy(), fiftyMoveRule);
        return new Line(line.depth(), line.selectiveDepth(), score, Bound.EXACT, moves, isDrawn);
    }

    private static List<Integer> soundStart(
            List<Integer> moves, int wdl, Prober prober, Position position, boolean fiftyMoveRule) {
        for (int length = 1; length < moves.size(); length++) {
            position.make(moves.get(length - 1));
            Optional<KeptMoves> next = RootRanking.rank(prober, position, new int[] {moves.get(length)}, fiftyMoveRule);
            if (next.isEmpty() || next.get().wdl() != (length % 2 == 0 ? wdl : -wdl)) {
                return moves.subList(0, length);
            }
        }
        return moves;
    }
}
