package robusta.notation;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.chess.Position;

/**
 * One line of Extended Position Description: a position, and operations such as {@code bm Nf3 e4; id "one";}.
 *
 * @param fen all six fields
 * @param operations the operands of each opcode, in the line's order
 */
public record Epd(String fen, Map<String, List<String>> operations) {
    private static final Pattern POSITION = Pattern.compile(
            "(?<fields>[^\\s;,]++(?:\\s++(?!(?i:bm|am|dm|id)\\s)[^\\s;,]++){0,3})(?<counters>(?:\\s++\\d++(?![^\\s;,])){0,2})");

    /** Reads a line. All fields but the board are optional; {@link EpdOperations} tells how loose the rest may be. */
    public static Epd parse(String line) {
        String text = Fen.unwrap(line);
        Matcher position = positionIn(text);
        Map<String, List<String>> operations = EpdOperations.parse(text.substring(position.end()));
        String fen = position.group();
        if (position.group("counters").isEmpty() && fen.split("\\s+", -1).length == 4) {
            fen += " " + first(operations, "hmvc", "0") + " " + first(operations, "fmvn", "1");
        }
        Position read = Fen.parseEither(fen);
        return new Epd(Fen.format(read, isChess960(read)), Collections.unmodifiableMap(operations));
    }

    /** Reads only the FEN that a line begins with, as {@link Fen#parse(String, boolean)} does. */
    public static Position parsePosition(String line, boolean chess960) {
        return Fen.parse(positionIn(Fen.unwrap(line)).group(), chess960);
    }

    private static Matcher positionIn(String text) {
        Matcher position = POSITION.matcher(text);
        if (!position.lookingAt()) {
            throw new NotationException(NotationException.quote(text) + " does not begin with a position");
        }
        return position;
    }

    /** Whether some castling right is one that KQkq would lose when read as standard chess. */
    private static boolean isChess960(Position position) {
        return Fen.parse(Fen.format(position)).castlingRooks() != position.castlingRooks();
    }

    private static String first(Map<String, List<String>> operations, String opcode, String otherwise) {
        List<String> operands = operations.getOrDefault(opcode, List.of());
        return operands.isEmpty() ? otherwise : operands.get(0);
    }

    public Position position() {
        return Fen.parse(fen);
    }

    /** Empty if the line has no such operation. */
    public List<String> operands(String opcode) {
        return operations.getOrDefault(opcode, List.of());
    }

    /** The operands as one text, as {@code id} and {@code c0} mean them. */
    public String text(String opcode) {
        return String.join(" ", operands(opcode));
    }

    /** Writes the line, with move counters only if they say something. */
    public String format() {
        boolean implied = fen.endsWith(" 0 1") && !operations.containsKey("hmvc") && !operations.containsKey("fmvn");
        StringBuilder line = new StringBuilder(implied ? fen.substring(0, fen.length() - " 0 1".length()) : fen);
        operations.forEach((opcode, operands) -> line.append(' ').append(EpdOperations.format(opcode, operands)));
        return line.toString();
    }
}
