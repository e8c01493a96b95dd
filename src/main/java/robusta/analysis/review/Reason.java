package robusta.analysis.review;

import java.util.List;
import java.util.Optional;
import robusta.chess.Draws;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.San;

/**
 * Why a move is worse than the best one, and the lines that show it. Nothing is said that those lines do not bear out.
 *
 * @param text a predicate, such as {@code allows Qxf7#}; empty if there is nothing to say
 */
record Reason(String text, List<Integer> better, List<Integer> reply) {
    private static final int USUAL_PLIES = 6;

    /** The least lead, in centipawns, of each name but the first. */
    private static final List<Integer> LEADS = List.of(35, 100, 250);

    private static final List<String> AHEAD = List.of("level", "slightly better", "clearly better", "winning");
    private static final List<String> BEHIND = List.of("level", "slightly worse", "clearly worse", "losing");

    /** With this few men, a score of about zero means a draw, not just an open game. */
    private static final int DRAWN_MEN = 8;

    private static final double DRAWN_CENTIPAWNS = 15;

    /** In a game so won that no mark is due, a drop of this many centipawns may still be a piece thrown away. */
    private static final double CARELESS_DROP = 200;

    /** For an unmarked move, only mates and pieces thrown away are worth a word. */
    static Reason find(Turn turn, Verdict verdict, Oracle oracle) {
        int all = Integer.MAX_VALUE;
        if (turn.allowsMate()) {
            boolean both = turn.missesMate();
            return of(turn, (both ? missedMate(turn) + " and " : "") + allowedMate(turn), both ? all : 0, all);
        }
        if (isWinning(turn.before()) && isDraw(turn)) {
            String draw = "lets the win slip to a draw" + (isStalemate(turn) ? " by stalemate" : "");
            return turn.missesMate()
                    ? of(turn, missedMate(turn) + " and " + draw, all, USUAL_PLIES)
                    : of(turn, draw, 0, USUAL_PLIES);
        }
        if (turn.missesMate()) {
            return pieceLost(turn, oracle)
                    .map(loss -> of(turn, missedMate(turn) + " and " + loss.text(), all, loss.plies() - 1))
                    .orElseGet(() -> of(turn, missedMate(turn), all, 0));
        }
        if (verdict != Verdict.UNMARKED) {
            return ofMarkedMove(turn, oracle);
        }
        boolean careless = isWinning(turn.before())
                && turn.before().centipawns() - turn.after().centipawns() >= CARELESS_DROP;
        return (careless ? pieceLost(turn, oracle) : Optional.<MaterialClaim>empty())
                .map(loss -> of(turn, loss.text(), 0, loss.plies() - 1))
                .orElseGet(() -> of(turn, "", 0, 0));
    }

    private static Reason ofMarkedMove(Turn turn, Oracle oracle) {
        Optional<MaterialClaim> loss = MaterialClaim.loss(turn, oracle);
        int pawnsLost = loss.map(MaterialClaim::pawns).orElse(0);
        return MaterialClaim.miss(turn, oracle)
                .filter(miss -> miss.pawns() > pawnsLost)
                .map(miss -> of(turn, miss.text(), miss.plies(), 0))
                .or(() -> loss.map(claim -> of(turn, claim.text(), 0, claim.plies() - 1)))
                .orElseGet(() -> of(turn, changeOfStanding(turn), 0, USUAL_PLIES));
    }

    private static Reason of(Turn turn, String text, int leastBetterPlies, int replyPlies) {
        return new Reason(
                text,
                turn.best().line().stream()
                        .limit(Math.max(USUAL_PLIES, leastBetterPlies))
                        .toList(),
                turn.reply().stream().limit(replyPlies).toList());
    }

    private static Optional<MaterialClaim> pieceLost(Turn turn, Oracle oracle) {
        return MaterialClaim.loss(turn, oracle).filter(MaterialClaim::isAPieceOrMore);
    }

    private static String missedMate(Turn turn) {
        return "misses mate in " + turn.before().movesToMate();
    }

    private static String allowedMate(Turn turn) {
        int moves = turn.after().movesToMate();
        return "allows "
                + (moves == 1 ? San.format(turn.positionAfter(), turn.reply().get(0)) : "mate in " + moves);
    }

    private static boolean isWinning(Outlook outlook) {
        return standing(outlook) == LEADS.size();
    }

    private static boolean isStalemate(Turn turn) {
        return MoveGenerator.count(turn.positionAfter()) == 0;
    }

    private static boolean isDraw(Turn turn) {
        Position end = turn.position().copy();
        turn.played().line().forEach(end::make);
        return Math.abs(turn.after().centipawns()) <= DRAWN_CENTIPAWNS
                && (turn.positionAfter().pieceCount() <= DRAWN_MEN
                        || MoveGenerator.count(end) == 0
                        || Draws.isDraw(end, turn.played().line().size()));
    }

    private static String changeOfStanding(Turn turn) {
        int before = standing(turn.before());
        int after = standing(turn.after());
        if (before != after) {
            return "turns a " + name(before) + " position into a " + name(after) + " one";
        }
        return before > 0 ? "gives away part of the advantage" : before < 0 ? "makes a bad position worse" : "";
    }

    /** From -3, losing, to 3, winning. */
    private static int standing(Outlook outlook) {
        long size = LEADS.stream()
                .filter(lead -> Math.abs(outlook.centipawns()) >= lead)
                .count();
        return (int) (outlook.centipawns() < 0 ? -size : size);
    }

    private static String name(int standing) {
        return (standing < 0 ? BEHIND : AHEAD).get(Math.abs(standing));
    }
}
