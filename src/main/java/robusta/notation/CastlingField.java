package robusta.notation;

import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** The castling field of a FEN: KQkq for the outermost rooks (X-FEN), or the rooks' files (Shredder-FEN). */
final class CastlingField {
    private CastlingField() {}

    /** The rooks that may castle. A right with no king or rook in place is dropped. */
    static long parse(String field, Position board, boolean chess960) {
        if (field.equals("-")) {
            return 0;
        }
        long rooks = 0;
        for (int i = 0; i < field.length(); i++) {
            char letter = field.charAt(i);
            int colour = letter >= 'a' ? Colour.BLACK : Colour.WHITE;
            char right = (char) (letter >= 'a' ? letter - 'a' + 'A' : letter);
            if (right != 'K' && right != 'Q' && (right < 'A' || right > 'H')) {
                throw new NotationException("castling rights " + NotationException.quote(field)
                        + " must be '-' or letters from KQkq, A-H and a-h");
            }
            long rook = rookFor(right, colour, board, chess960);
            // One right a side: a second rook on the same wing would castle onto the same squares.
            if (rook != 0 && (rooks & wing(board, colour, Bitboard.first(rook) > board.kingSquare(colour))) == 0) {
                rooks |= rook;
            }
        }
        return rooks;
    }

    private static long rookFor(char right, int colour, Position board, boolean chess960) {
        int king = board.kingSquare(colour);
        if (!Bitboard.contains(Bitboard.relativeRank(colour, 0), king)) {
            return 0;
        }
        long rooks = board.pieces(colour, Piece.ROOK) & Bitboard.relativeRank(colour, 0);
        if (right != 'K' && right != 'Q') {
            return rooks & (Bitboard.FILE_A << (right - 'A'));
        }
        long rook = outermostRook(board, colour, right == 'K');
        boolean standard = Square.file(king) == 4 && (rook & (Bitboard.FILE_A | Bitboard.FILE_H)) != 0;
        return chess960 || standard ? rook : 0;
    }

    static String format(Position position, boolean shredder) {
        StringBuilder field = new StringBuilder();
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            long rooks = position.castlingRooks() & position.ofColour(colour);
            for (; rooks != 0; rooks ^= Long.highestOneBit(rooks)) {
                int rook = Bitboard.last(rooks);
                boolean kingside = rook > position.kingSquare(colour);
                boolean byFile = shredder || Bitboard.of(rook) != outermostRook(position, colour, kingside);
                char right = byFile ? (char) ('A' + Square.file(rook)) : kingside ? 'K' : 'Q';
                field.append(colour == Colour.WHITE ? right : Character.toLowerCase(right));
            }
        }
        return field.length() == 0 ? "-" : field.toString();
    }

    private static long outermostRook(Position board, int colour, boolean kingside) {
        long rooks = board.pieces(colour, Piece.ROOK) & wing(board, colour, kingside);
        return kingside ? Long.highestOneBit(rooks) : Long.lowestOneBit(rooks);
    }

    private static long wing(Position board, int colour, boolean kingside) {
        long belowKing = board.pieces(colour, Piece.KING) - 1;
        return Bitboard.relativeRank(colour, 0) & (kingside ? ~belowKing : belowKing);
    }
}
