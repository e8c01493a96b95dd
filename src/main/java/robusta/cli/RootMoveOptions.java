package robusta.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.NotationException;
import robusta.notation.San;

/** Which first moves an analysis considers. */
final class RootMoveOptions {
    /** Blanks, commas and move numbers. */
    private static final Pattern SEPARATOR = Pattern.compile("[\\h\\v,;]++|\\b\\d++[.…]++|\\.{2,}+|…");

    @Option(names = "--only", arity = "1..*", paramLabel = "MOVES", description = "Consider only these moves.")
    List<String> only;

    @Option(names = "--except", arity = "1..*", paramLabel = "MOVES", description = "Consider all moves but these.")
    List<String> except;

    /** Empty for all. */
    List<Integer> movesIn(Position position) {
        if (only == null && except == null) {
            return List.of();
        }
        List<Integer> moves = new ArrayList<>(
                only == null
                        ? Arrays.stream(MoveGenerator.legalMoves(position))
                                .boxed()
                                .toList()
                        : parse("--only", only, position));
        if (except != null) {
            moves.removeAll(parse("--except", except, position));
        }
        if (moves.isEmpty()) {
            throw new BadInputException("--except leaves no move to consider");
        }
        return moves;
    }

    private static List<Integer> parse(String option, List<String> words, Position position) {
        List<Integer> moves;
        try {
            moves = SEPARATOR
                    .splitAsStream(String.join(" ", words))
                    .filter(word -> !word.isEmpty())
                    .map(word -> San.parse(position, word))
                    .distinct()
                    .toList();
        } catch (NotationException e) {
            throw new BadInputException(option + ": " + e.getMessage(), e);
        }
        if (moves.isEmpty() || moves.contains(Move.NONE)) {
            throw new BadInputException(option + " takes legal moves, such as \"e4 Nf3\"");
        }
        return moves;
    }
}
