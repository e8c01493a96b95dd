package robusta.endgame;

import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.chess.Square;
import robusta.score.Score;

/** Scores sure wins against a lone king by progress towards mate. To a network they all look equally won. */
public final class BareKing {
    /** Above anything that the network says, so that the search heads for these endings. */
    public static final int SURE_WIN = 6000;

    private static final int PER_STEP_FROM_CENTRE = 40;
    private static final int PER_STEP_TO_CORNER = 80;
    private static final int PER_STEP_TO_KING = 30;
    private static final int PER_PAWN_RANK = 20;

    private BareKing() {}

    /** The value for the side to move, or {@link Score#NONE} if this is no such ending. */
    public static int evaluate(Position position) {
        boolean whiteIsBare = !Bitboard.hasSeveral(position.ofColour(Colour.WHITE));
        if (!whiteIsBare && Bitboard.hasSeveral(position.ofColour(Colour.BLACK))) {
            return Score.NONE;
        }
        if (!BasicMate.canForceMate(position)) {
            return Score.NONE;
        }
        int winner = whiteIsBare ? Colour.BLACK : Colour.WHITE;
        int loneKing = position.kingSquare(Colour.other(winner));
        boolean needsCorner = BasicMate.of(position, winner) == BasicMate.BISHOP_AND_KNIGHT;
        int value = SURE_WIN
                + material(position, winner)
                + (needsCorner ? cornering(loneKing, position.ofType(Piece.BISHOP)) : confinement(loneKing))
                - PER_STEP_TO_KING * Square.distance(position.kingSquare(winner), loneKing);
        return Score.clampEvaluation(position.sideToMove() == winner ? value : -value);
    }

    /** Whether a value came from here. These endings are won by zugzwang, so no margin holds in them. */
    public static boolean isSureWin(int evaluation) {
        return Math.abs(evaluation) >= SURE_WIN;
    }

    private static int material(Position position, int winner) {
        int total = 0;
        for (long rest = position.ofColour(winner); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int square = Bitboard.first(rest);
            int type = Piece.type(position.pieceAt(square));
            total += 2 * See.value(type);
            total += type == Piece.PAWN ? PER_PAWN_RANK * Square.rank(Square.relative(winner, square)) : 0;
        }
        return total;
    }

    /** Bishop and knight mate only in a corner of the bishop's colour. */
    private static int cornering(int king, long bishop) {
        int file = (bishop & Bitboard.LIGHT_SQUARES) != 0 ? Square.file(king) : 7 - Square.file(king);
        return PER_STEP_TO_CORNER * Math.abs(file - Square.rank(king));
    }

    private static int confinement(int king) {
        int file = Square.file(king);
        int rank = Square.rank(king);

        return PER_STEP_FROM_CENTRE * (Math.abs(2 * file - 7) + Math.abs(2 * rank - 7)) / 2;
    }
}
