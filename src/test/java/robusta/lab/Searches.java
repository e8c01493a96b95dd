package robusta.lab;

import java.util.List;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.San;

/** Runs the lab's searches for tests. */
public final class Searches {
    public static final String ITALIAN = "r1bq1rk1/1pp2pp1/p1np1n1p/2b1p3/P1B1P3/2PP1N2/1P3PPP/RNBQR1K1 w - - 2 9";

    private Searches() {}

    static Lab lab(Position... positions) {
        return new Lab(List.of(positions), MaterialEvaluator::new, 2);
    }

    public static Result search(Position position, int depth, Plan plan) {
        try (Lab lab = lab(position)) {
            return lab.search(plan, position, depth);
        }
    }

    public static Result search(String fen, int depth, String... names) {
        return search(Fen.parse(fen), depth, Plan.of(names));
    }

    public static String san(String fen, int move) {
        return San.format(Fen.parse(fen), move);
    }
}
