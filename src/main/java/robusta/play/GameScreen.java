package robusta.play;

import java.io.PrintWriter;
import robusta.api.GameState;
import robusta.api.Side;
import robusta.chess.Colour;
import robusta.io.Printable;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.report.TextBoard;

/** What the player sees. */
public record GameScreen(PrintWriter out, boolean coloured) {
    /** The line may quote what was typed. */
    void say(String line) {
        out.println(Printable.of(line));
    }

    void board(GameState game, Side bottom) {
        out.println();
        int colour = bottom == Side.WHITE ? Colour.WHITE : Colour.BLACK;
        TextBoard.draw(Fen.parse(game.currentFen()), coloured, colour).forEach(out::println);
        out.println();
    }

    /** {@code clock} may be null. */
    void prompt(GameState game, GameClock clock) {
        Side mover = game.sideToMove();
        if (clock != null) {
            out.print("[you " + clock.face(mover) + ", Robusta " + clock.face(mover.other()) + "] ");
        }
        out.print((game.inCheck() ? "Check! " : "") + moveNumber(game) + " ");
        out.flush();
    }

    /** A move with its number, such as {@code 12... Nf6}. */
    static String numbered(GameState game, String move) {
        return moveNumber(game) + " " + game.toSan(move);
    }

    private static String moveNumber(GameState game) {
        return San.moveNumber(Fen.parse(game.currentFen()));
    }
}
