package robusta.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.chess.ParallelPerft;

/** One line of a perft suite: {@code FEN ;D1 20 ;D2 400}. */
public record PerftLine(String fen, List<Count> counts) {
    /** The number of lines of one length. */
    public record Count(int depth, long nodes) {}

    /** Strict EPD has no semicolon before its first operation. */
    private static final Pattern END_OF_FEN = Pattern.compile(";|\\s(?=D\\d)");

    private static final Pattern BEGINS_LIKE_COUNT = Pattern.compile("[Dd] ?\\d|\\d");
    private static final Pattern COUNT = Pattern.compile("[Dd](\\d{1,9})\\s+(\\d{1,18})");
    private static final Pattern QUOTED_OR_COMMENT = Pattern.compile("\"[^\"]*\"|#.*");
    private static final Pattern SPACES = Pattern.compile("\\h+");

    /** Passes over other operations, such as {@code id}, and leaves the FEN for {@link Fen} to judge. */
    public static PerftLine parse(String line) {
        String[] parts = END_OF_FEN.split(tidy(line), 2);
        String operations =
                parts.length < 2 ? "" : QUOTED_OR_COMMENT.matcher(parts[1]).replaceAll("");
        List<Count> counts = new ArrayList<>();
        for (String operation : operations.split(";", -1)) {
            if (BEGINS_LIKE_COUNT.matcher(operation.strip()).lookingAt()) {
                counts.add(parseCount(operation.strip()));
            }
        }
        if (counts.isEmpty()) {
            throw new NotationException(
                    "expected a FEN and then counts like ';D1 20', but found " + NotationException.quote(line));
        }
        return new PerftLine(parts[0].strip(), List.copyOf(counts));
    }

    /** Text pasted from a web page has no-break spaces. */
    private static String tidy(String line) {
        return SPACES.matcher(line).replaceAll(" ").strip();
    }

    private static Count parseCount(String operation) {
        Matcher count = COUNT.matcher(operation);
        if (!count.matches()) {
            throw new NotationException(NotationException.quote(operation) + " is not a count like 'D2 400'");
        }
        int depth = Integer.parseInt(count.group(1));
        if (depth > ParallelPerft.MAX_DEPTH) {
            throw new NotationException("depth " + depth + " is over the limit of " + ParallelPerft.MAX_DEPTH);
        }
        return new Count(depth, Long.parseLong(count.group(2)));
    }
}
