package robusta.analysis.review;

import java.util.List;
import java.util.Optional;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.opening.OpeningList;

/** Finds the one good move in a hard position: all others would be mistakes, and no habit points to it. */
final class OnlyMove {
    /** Most candidates fail a quick search. The few that pass get a long one. */
    private static final int[] HALVINGS = {5, 1};

    // In winning chances: below the first nothing is saved, and above the second the game is won anyway.
    private static final double HOPELESS = 30;
    private static final double DECIDED = 80;

    private static final double ADVANTAGE = 100;

    private OnlyMove() {}

    /** What to say of a move that was the best one; empty if it deserves nothing. */
    static Optional<String> praise(Turn turn, Oracle oracle) {
        Outlook best = turn.before();
        if (best.chances() < HOPELESS || isObvious(turn)) {
            return Optional.empty();
        }
        boolean matingSacrifice = best.matesSoon() && isSacrifice(turn);
        List<Integer> others = turn.otherMoves();
        Outlook second = best;
        for (int halvings : HALVINGS) {
            second = oracle.search(turn.position(), others, halvings).outlook(turn.position());
            boolean farBehind =
                    second.chances() < DECIDED && best.chances() - second.chances() >= 2 * Verdict.POINTS_A_GRADE;
            if (matingSacrifice ? second.matesSoon() : !farBehind) {
                return Optional.empty();
            }
        }
        if (matingSacrifice) {
            return Optional.of("is a sacrifice that forces mate in " + best.movesToMate());
        }
        if (second.centipawns() >= ADVANTAGE) {
            return Optional.of("is much stronger than any other move");
        }
        return Optional.of(
                "is the only move that " + (best.centipawns() >= ADVANTAGE ? "keeps the advantage" : "holds"));
    }

    private static boolean isObvious(Turn turn) {
        Position position = turn.position();
        int move = turn.played().move();
        return position.inCheck()
                || turn.otherMoves().size() < 2
                || turn.recaptures(move)
                || (Move.isNoisy(move) && See.atLeast(position, move, See.value(Piece.PAWN) / 2))
                || (turn.after().mates() && turn.after().movesToMate() == 0)
                || (isEnPrise(position, Move.from(move)) && !isSacrifice(turn))
                || OpeningList.continuations(position).stream().anyMatch(book -> book.move() == move);
    }

    private static boolean isSacrifice(Turn turn) {
        return !See.atLeast(turn.position(), turn.played().move(), -See.value(Piece.PAWN));
    }

    /** Whether the mover's piece is attacked, and unguarded or worth more than an attacker. */
    private static boolean isEnPrise(Position position, int square) {
        long all = position.attackers(square, position.occupied());
        long enemies = all & position.ofColour(Colour.other(position.sideToMove()));
        for (int type = Piece.PAWN; type < Piece.type(position.pieceAt(square)); type++) {
            if ((enemies & position.ofType(type)) != 0) {
                return true;
            }
        }
        return enemies != 0 && enemies == all;
    }
}
