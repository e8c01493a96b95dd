package robusta.play;

import robusta.api.GameState;
import robusta.api.Side;
import robusta.chess.Bitboard;
import robusta.chess.Position;
import robusta.notation.Fen;

/**
 * How a game ended.
 *
 * @param termination the value of PGN's tag of that name
 */
record Ending(String result, String termination, String sentence) {
    static final Ending UNFINISHED = new Ending("*", "unterminated", "The game is unfinished.");

    private static final String DRAW = "1/2-1/2";

    static Ending onTheBoard(GameState game) {
        String sentence = switch (game.status()) {
            case CHECKMATE -> "Checkmate: " + name(game.sideToMove().other()) + " wins.";
            case STALEMATE -> "Stalemate: a draw.";
            case INSUFFICIENT_MATERIAL -> "Neither side can mate: a draw.";
            case REPETITION -> "The same position for the third time: a draw.";
            case FIFTY_MOVES -> "Fifty moves with no capture or pawn move: a draw.";
            case IN_PROGRESS -> throw new IllegalArgumentException("the game goes on");
        };
        return new Ending(game.result(), "normal", sentence);
    }

    static Ending resignation(Side loser) {
        return new Ending(lossOf(loser), "normal", name(loser) + " resigns.");
    }

    /** The side to move has run out of time, which loses unless the opponent has only a king. */
    static Ending flagFall(GameState game) {
        Position position = Fen.parse(game.currentFen());
        boolean loses = Bitboard.hasSeveral(position.occupied() & ~position.ofColour(position.sideToMove()));
        String sentence = name(game.sideToMove()) + " is out of time";
        return loses
                ? new Ending(lossOf(game.sideToMove()), "time forfeit", sentence + ".")
                : new Ending(DRAW, "time forfeit", sentence + ", but a lone king cannot win: a draw.");
    }

    static String name(Side side) {
        return side == Side.WHITE ? "White" : "Black";
    }

    private static String lossOf(Side loser) {
        return loser == Side.WHITE ? "0-1" : "1-0";
    }
}
