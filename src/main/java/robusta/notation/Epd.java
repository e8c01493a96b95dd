package robusta.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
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
    private static final Pattern POSITION =
            Pattern.compile("(?<fields>[^\\s;]++(?:\\s++[^\\s;,]++){1,3})(?<counters>(?:\\s++\\d++(?![^\\s;,])){0,2})");
    private static final Pattern TOKEN =
            Pattern.compile("[\"“](?<quoted>(?<=\")[^\"]*+|[^\"”]*+)(?<closed>[\"”])?|;|[^\\s;,\"“]++");
    private static final Pattern TEXT_OPCODE = Pattern.compile("id|c\\d");
    private static final Pattern PLAIN_OPERAND = Pattern.compile("[^\\s;,\"“]+");

    /** Reads a line. The move counters and the last semicolon are optional, and commas may separate operands. */
    public static Epd parse(String line) {
        String text = Blanks.normalise(line).strip();
        Matcher position = POSITION.matcher(text);
        if (!position.lookingAt()) {
            throw new NotationException(NotationException.quote(text) + " does not begin with a position");
        }
        Map<String, List<String>> operations = parseOperations(text.substring(position.end()));
        String fen = position.group();
        if (position.group("counters").isEmpty() && fen.split("\\s+", -1).length == 4) {
            fen += " " + first(operations, "hmvc", "0") + " " + first(operations, "fmvn", "1");
        }
        return new Epd(Fen.format(Fen.parse(fen), isChess960(Fen.parse(fen))), Collections.unmodifiableMap(operations));
    }

    /** Whether some castling right is one that KQkq would lose when read as standard chess. */
    private static boolean isChess960(Position position) {
        return Fen.parse(Fen.format(position)).castlingRooks() != position.castlingRooks();
    }

    private static Map<String, List<String>> parseOperations(String text) {
        Map<String, List<String>> operations = new LinkedHashMap<>();
        List<String> operands = null;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            String quoted = token.group("quoted");
            if (quoted != null && token.group("closed") == null) {
                throw new NotationException("the quotation " + NotationException.quote(quoted) + " is never closed");
            }
            if (token.group().equals(";")) {
                operands = null;
            } else if (operands != null) {
                operands.add(quoted == null ? token.group() : quoted);
            } else if (quoted == null && Character.isLetter(token.group().charAt(0))) {
                operands = operations.computeIfAbsent(token.group(), opcode -> new ArrayList<>());
            } else {
                throw new NotationException(
                        "expected an operation such as bm or id, but found " + NotationException.quote(token.group()));
            }
        }
        return operations;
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
        operations.forEach((opcode, operands) -> {
            line.append(' ').append(opcode);
            for (String operand : operands) {
                boolean plain = !TEXT_OPCODE.matcher(opcode).matches()
                        && PLAIN_OPERAND.matcher(operand).matches();
                line.append(' ').append(plain ? operand : '"' + operand + '"');
            }
            line.append(';');
        });
        return line.toString();
    }
}
