package robusta.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import robusta.chess.Colour;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.io.TextInput;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;
import robusta.notation.Replay;
import robusta.notation.San;

/** A position given as a moment in a game of a PGN file. */
final class PgnPositionOptions {
    private static final Pattern MOVE_NUMBER =
            Pattern.compile("(?i)(?<number>\\d{1,9}) ?(?:[.w]?|(?<black>\\.{2,4}|\\.?…|b))");

    @Option(names = "--pgn", paramLabel = "FILE", description = "Take the position from a game; - is stdin.")
    Path file;

    @Option(names = "--game", paramLabel = "N", description = "Which game of that file (default: 1).")
    Long gameNumber;

    @Option(
            names = "--move",
            paramLabel = "N",
            description = "Stop before White's move N, or with N... or Nb before Black's (default: the game's end).")
    String move;

    boolean isGiven() {
        if (file == null && (gameNumber != null || move != null)) {
            throw new BadInputException((move != null ? "--move" : "--game") + " goes with --pgn FILE");
        }
        return file != null;
    }

    /** The position with the moves that led to it, which the draw rules need. */
    Position read(EncodingOption encoding) throws IOException {
        Matcher wanted = move == null ? null : MOVE_NUMBER.matcher(move.strip());
        if (wanted != null && !wanted.matches()) {
            throw new BadInputException(
                    "--move takes a number such as 12, or 12... for Black's move, not '" + move + "'");
        }
        PgnGame game = game(new TextInput(encoding.encoding, doubt -> {})); // only the moves matter
        Replay replay = new Replay(game.start());
        String first = San.moveNumber(replay.position());
        for (int played : game.moves()) {
            if (wanted != null && isAt(replay.position(), wanted)) {
                break;
            }
            replay.play(played);
        }
        if (wanted != null && !isAt(replay.position(), wanted)) {
            throw new BadInputException("--move " + move + ": the game has positions from move " + first + " to move "
                    + San.moveNumber(replay.position()));
        }
        return replay.position();
    }

    private static boolean isAt(Position position, Matcher wanted) {
        return position.moveNumber() == Integer.parseInt(wanted.group("number"))
                && (wanted.group("black") == null || position.sideToMove() == Colour.BLACK);
    }

    /** Unreadable games have their numbers too, as they do in any other program. */
    private PgnGame game(TextInput input) throws IOException {
        long wanted = gameNumber == null ? 1 : gameNumber;
        BadInputException.requireRange("--game", wanted, 1, Long.MAX_VALUE);
        Outputs.requireStdoutApart(file);
        try (LineReader lines = input.open(file)) {
            PgnReader reader = new PgnReader(lines);
            long count = 0;
            for (PgnEntry entry = reader.next(); entry != null; entry = reader.next()) {
                if (entry instanceof PgnGame game && ++count == wanted) {
                    return game;
                }
                if (entry instanceof PgnEntry.Unreadable bad && !bad.problem().isEmpty() && ++count == wanted) {
                    throw new BadInputException(bad.problem());
                }
            }
            throw new BadInputException(lines.name() + ": there is no game " + wanted + "; it holds " + count);
        }
    }
}
