package robusta.analysis.review;

import robusta.chess.Piece;
import robusta.chess.Position;

/** The part of a game that a position belongs to. */
enum Phase {
    OPENING("Opening"),
    MIDDLEGAME("Middlegame"),
    ENDGAME("Endgame");

    private static final int OPENING_MOVES = 10;
    private static final int MIDDLEGAME_OFFICERS = 10;
    private static final int ENDGAME_OFFICERS = 6;

    private final String word;

    Phase(String word) {
        this.word = word;
    }

    static Phase of(Position position) {
        int officers = position.pieceCount() - Long.bitCount(position.ofType(Piece.PAWN) | position.ofType(Piece.KING));
        if (officers <= ENDGAME_OFFICERS) {
            return ENDGAME;
        }
        return position.moveNumber() <= OPENING_MOVES && officers > MIDDLEGAME_OFFICERS ? OPENING : MIDDLEGAME;
    }

    String word() {
        return word;
    }
}
