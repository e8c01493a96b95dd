package robusta.notation;

import java.util.Locale;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** Moves in coordinates, as UCI writes them: e2e4, e7e8q. */
public final class UciMove {
    private UciMove() {}

    /** Castling is written king-takes-rook in Chess960, and as the king's move otherwise. No move is "0000". */
    public static String format(int move, boolean chess960) {
        if (move == Move.NONE) {
            return "0000";
        }
        int to = Move.isCastling(move) && !chess960 && looksStandard(move) ? Move.castledKing(move) : Move.to(move);
        String squares = Square.name(Move.from(move)) + Square.name(to);
        return Move.isPromotion(move) ? squares + promotionLetter(move) : squares;
    }

    /**
     * The legal move that the text names, or {@link Move#NONE}. Castling is read in either form, but an ordinary king
     * move to the same square comes first.
     */
    public static int find(Position position, String text) {
        if (text.length() < 4 || text.length() > 5) {
            return Move.NONE;
        }
        String lower = text.toLowerCase(Locale.ROOT);
        int from = Square.parse(lower.substring(0, 2));
        int to = Square.parse(lower.substring(2, 4));
        String suffix = lower.substring(4);
        int castling = Move.NONE;
        for (int move : MoveGenerator.legalMoves(position)) {
            if (Move.from(move) != from || !suffix.equals(Move.isPromotion(move) ? promotionLetter(move) : "")) {
                continue;
            }
            if (Move.to(move) == to) {
                return move;
            }
            if (Move.isCastling(move) && Move.castledKing(move) == to && to != from) {
                castling = move;
            }
        }
        return castling;
    }

    /** As {@link #find}, but refuses what is not a legal move with a {@link NotationException}. */
    public static int parse(Position position, String text) {
        int move = find(position, text);
        if (move == Move.NONE) {
            throw new NotationException(
                    NotationException.quote(text) + " is not a legal move in " + Fen.format(position));
        }
        return move;
    }

    /** From another square the king's move could be mistaken for an ordinary one, or be no move at all. */
    private static boolean looksStandard(int castling) {
        return Square.file(Move.from(castling)) == 4;
    }

    private static String promotionLetter(int move) {
        return String.valueOf(Piece.letter(Piece.of(Colour.BLACK, Move.promotionType(move))));
    }
}
