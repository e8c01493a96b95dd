package robusta.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.notation.Fen;

/** A board for a {@link Page}, seen from White's side. A square is one unit wide. */
public final class SvgBoard {
    private static final Template BOARD = Template.load(SvgBoard.class, "board.svg");

    private SvgBoard() {}

    public static Html draw(Position position) {
        List<Map<String, ?>> pieces = new ArrayList<>();
        for (int square = 0; square < Square.COUNT; square++) {
            int piece = position.pieceAt(square);
            if (piece != Piece.NONE) {
                pieces.add(Map.of(
                        "type", Character.toLowerCase(Piece.letter(piece)),
                        "colour", Colour.name(Piece.colour(piece)).toLowerCase(Locale.ROOT),
                        "x", Square.file(square),
                        "y", 7 - Square.rank(square)));
            }
        }
        return BOARD.fill(Map.of("fen", Fen.format(position), "pieces", pieces));
    }
}
