package robusta.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.io.TextInput;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.notation.San;

/** A position given as a FEN and some moves, as {@code analyse}, {@code solve} and {@code book show} take it. */
final class PositionOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--moves",
            arity = "1..*",
            paramLabel = "MOVES",
            description = "Moves to play first, in SAN or coordinates.")
    List<String> moves = new ArrayList<>();

    @Option(names = "--chess960", description = "Read KQkq as X-FEN, and print castling as king takes rook.")
    boolean chess960;

    /** The fields may be one argument or several. None is the start, and {@code -} reads them from stdin. */
    Position parse(List<String> fenFields) throws IOException {
        String given = String.join(" ", fenFields);
        try {
            String fen = given.equals("-")
                    ? fenFromStdin()
                    : given.isEmpty() || given.equals("startpos") ? Fen.START : given;
            Position position = Fen.parse(fen, chess960);
            if (Fen.lacksChess960Rights(position, fen)) {
                command.commandLine().getErr().println("FEN: dropped a castling right that only --chess960 allows");
            }
            return position;
        } catch (NotationException e) {
            throw new BadInputException("FEN: " + e.getMessage(), e);
        }
    }

    private static String fenFromStdin() throws IOException {
        try (LineReader lines = TextInput.QUIET.open(Path.of("-"))) {
            String line = lines.readLine();
            while (line != null && line.isBlank()) {
                line = lines.readLine();
            }
            return line == null ? "" : line;
        }
    }

    Position playMoves(Position position) {
        try {
            San.playAll(position, String.join(" ", moves));
            return position;
        } catch (NotationException e) {
            throw new BadInputException("--moves: " + e.getMessage(), e);
        }
    }
}
