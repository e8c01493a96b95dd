package robusta.report;

import java.util.ArrayList;
import java.util.List;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** A board for a terminal. Pieces are letters, since not every font has the figurines. */
public final class TextBoard {
    private static final String LIGHT_SQUARE = "\033[48;5;180m";
    private static final String DARK_SQUARE = "\033[48;5;137m";
    private static final String WHITE_PIECE = "\033[1;38;5;231m";
    private static final String BLACK_PIECE = "\033[1;38;5;16m";
    private static final String RESET = "\033[0m";

    private TextBoard() {}

    /** Seen from White's side. */
    public static List<String> draw(Position position, boolean coloured) {
        return draw(position, coloured, Colour.WHITE);
    }

    public static List<String> draw(Position position, boolean coloured, int bottomColour) {
        int turn = bottomColour == Colour.WHITE ? 0 : 7;
        List<String> rows = new ArrayList<>();
        for (int rank = 7; rank >= 0; rank--) {
            StringBuilder row = new StringBuilder().append((rank ^ turn) + 1).append(' ');
            for (int file = 0; file < 8; file++) {
                int square = Square.of(file ^ turn, rank ^ turn);
                int piece = position.pieceAt(square);
                row.append(
                        coloured
                                ? paint(square, piece)
                                : " " + (piece == Piece.NONE ? '.' : Piece.letter(piece)) + " ");
            }
            rows.add(row.toString().stripTrailing());
        }
        rows.add(bottomColour == Colour.WHITE ? "   a  b  c  d  e  f  g  h" : "   h  g  f  e  d  c  b  a");
        return rows;
    }

    private static String paint(int square, int piece) {
        String background = Bitboard.contains(Bitboard.LIGHT_SQUARES, square) ? LIGHT_SQUARE : DARK_SQUARE;
        String ink = Piece.colour(piece) == Colour.WHITE ? WHITE_PIECE : BLACK_PIECE;
        return background + ink + " " + (piece == Piece.NONE ? ' ' : Piece.letter(piece)) + " " + RESET;
    }
}
