package robusta.analysis.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.notation.San;

/**
 * That a move loses material, or misses a win of it.
 *
 * @param plies how much of the line shows it, from the move itself or the better one
 */
record MaterialClaim(String text, int pawns, int plies) {
    private static final int PIECE = 3;
    private static final int CHECK_HALVINGS = 4;

    /** How far, in winning chances, the checking search may differ from the line that it checks. */
    private static final double CHECK_TOLERANCE = 15;

    /** A drop this many centipawns beyond the pawns lost has some other cause. */
    private static final double UNEXPLAINED = 250;

    static Optional<MaterialClaim> loss(Turn turn, Oracle oracle) {
        int opponent = Colour.other(turn.position().sideToMove());
        return checked(turn, turn.played(), turn.best(), opponent, oracle)
                .filter(lost -> lost.plies() > 1)
                .map(lost -> new MaterialClaim(lossText(turn, lost), lost.pawns(), lost.plies()));
    }

    static Optional<MaterialClaim> miss(Turn turn, Oracle oracle) {
        return checked(turn, turn.best(), turn.played(), turn.position().sideToMove(), oracle)
                .map(won -> new MaterialClaim(missText(turn, won), won.pawns(), won.plies()));
    }

    private static String lossText(Turn turn, Material lost) {
        Position position = turn.positionAfter();
        List<Integer> reply = turn.reply().subList(0, lost.plies() - 1);
        String answer = San.format(position, reply.get(0));
        Optional<String> motif = Motif.of(position, reply);
        if (motif.isPresent()) {
            return "allows " + answer + ", " + motif.get() + " that wins " + lost.words(false);
        }
        int square = Move.to(turn.played().move());
        int moved = Piece.type(position.pieceAt(square));
        boolean offered = Move.isCapture(reply.get(0))
                && Move.to(reply.get(0)) == square
                && moved < Piece.KING
                && lost.surplus().get(moved) > 0;
        boolean soon = reply.size() <= 4 || offered;
        return (offered ? "gives up " : "loses ") + lost.words(true) + (soon ? " to " : " after ") + answer;
    }

    private static String missText(Turn turn, Material won) {
        if (turn.recaptures(turn.best().move())
                && !turn.recaptures(turn.played().move())) {
            return "fails to recapture";
        }
        return Motif.of(turn.position(), turn.best().line().subList(0, won.plies()))
                .map(motif -> "misses " + motif + " that wins " + won.words(false))
                .orElse("misses a chance to win " + won.words(false));
    }

    /** What the colour wins in one line and not in the other, if a fresh search from where it has won it agrees. */
    private static Optional<Material> checked(Turn turn, Choice choice, Choice other, int colour, Oracle oracle) {
        // Taking back gains nothing, so the count starts before the capture that is answered.
        boolean midTrade = turn.recaptures(turn.played().move());
        List<Integer> opening = midTrade ? List.of(turn.previousMove()) : List.of();
        Position start = turn.position().copy();
        if (midTrade) {
            start.unmake();
        }
        Material won = Material.wonIn(start, join(opening, choice.line()), colour)
                .filter(found -> found.plies() > opening.size() && explainsDrop(turn, found))
                .orElse(null);
        if (won == null
                || won.pawns() - Material.outcome(start, join(opening, other.line()), colour) < (won.pawns() + 1) / 2) {
            return Optional.empty();
        }
        List<Integer> shown = choice.line().subList(0, won.plies() - opening.size());
        Position end = turn.position().copy();
        shown.forEach(end::make);
        Choice next = oracle.best(end, CHECK_HALVINGS);
        double chances = next.outlook(end).chances();
        double moversChances = end.sideToMove() == turn.position().sideToMove() ? chances : 100 - chances;
        int kept = Material.outcome(start, join(join(opening, shown), next.line()), colour);
        boolean confirmed = kept >= won.pawns() - (won.pawns() >= PIECE ? 1 : 0)
                && Math.abs(moversChances - choice.outlook(turn.position()).chances()) <= CHECK_TOLERANCE;
        return confirmed ? Optional.of(new Material(shown.size(), won.surplus(), won.promoted())) : Optional.empty();
    }

    private static boolean explainsDrop(Turn turn, Material won) {
        return won.pawns() >= PIECE
                || turn.before().centipawns() - turn.after().centipawns() <= 100 * won.pawns() + UNEXPLAINED;
    }

    private static List<Integer> join(List<Integer> first, List<Integer> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    boolean isAPieceOrMore() {
        return pawns >= PIECE;
    }
}
