package robusta.analysis.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.San;

/**
 * One move of a game, with the lines that the search found for it and for the best move. Outlooks are the mover's.
 *
 * @param position before the move; whoever makes moves in it takes them back
 * @param previousMove the opponent's, or {@link Move#NONE}
 * @param after the outlook once the move is made, so a mate's length leaves that move out
 */
record Turn(Position position, int previousMove, Choice best, Choice played, Outlook after) {
    Outlook before() {
        return best.outlook(position);
    }

    /** The opponent's best answer to the move, and what follows. */
    List<Integer> reply() {
        return played.line().subList(1, played.line().size());
    }

    boolean recaptures(int move) {
        return Move.isCapture(previousMove) && Move.isCapture(move) && Move.to(move) == Move.to(previousMove);
    }

    /** Whether a mate was on, and the move lost it or put off a short one. */
    boolean missesMate() {
        Outlook before = before();
        return after.mates() ? before.matesSoon() && after.movesToMate() >= before.movesToMate() : before.mates();
    }

    /** Whether the move runs into mate, or into one at once that could have been put off. */
    boolean allowsMate() {
        Outlook before = before();
        boolean muchSooner = after.movesToMate() <= 2 && after.movesToMate() + 2 <= before.movesToMate();
        return after.isMated() && (!before.isMated() || muchSooner);
    }

    /** The legal moves other than the one played and the best one, in a new list. */
    List<Integer> otherMoves() {
        return new ArrayList<>(Arrays.stream(MoveGenerator.legalMoves(position))
                .filter(move -> move != played.move() && move != best.move())
                .boxed()
                .toList());
    }

    Position positionAfter() {
        Position next = position.copy();
        next.make(played.move());
        return next;
    }

    /** A sentence with the move as its subject; empty if the predicate is. */
    String sentence(String predicate) {
        return predicate.isEmpty() ? "" : San.format(position, played.move()) + " " + predicate + ".";
    }
}
