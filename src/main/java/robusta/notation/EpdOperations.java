package robusta.notation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What follows the position on a line of EPD, as suites really have it: with semicolons left out, commas between
 * operands, opcodes in capitals, and fields of free text such as {@code 00:03}.
 */
final class EpdOperations {
    private static final Pattern TOKEN =
            Pattern.compile("[\"“](?<quoted>(?<=\")[^\"]*+|[^\"”]*+)(?<closed>[\"”])?|;|[^\\s;,\"“]++");

    /** The standard opcodes that cannot be taken for a move. */
    private static final Pattern STANDARD =
            Pattern.compile("(?i)[abdps]m|id|ac[dns]|ce|pv|hmvc|fmvn|eco|nic|noop|rc|c0|c9");

    private static final Pattern COMMENT = Pattern.compile("(?i)c\\d");
    private static final Pattern QUOTE_FOLLOWS = Pattern.compile("\\s*+[\"“]");
    private static final Pattern PLAIN_OPERAND = Pattern.compile("[^\\s;,\"“]+");

    private final Map<String, List<String>> operations = new LinkedHashMap<>();
    private final String text;
    private final boolean hasSemicolons;

    /** Null between operations. */
    private String opcode;

    private boolean afterQuotation;

    private EpdOperations(String text) {
        this.text = text;
        this.hasSemicolons = text.indexOf(';') >= 0;
    }

    static Map<String, List<String>> parse(String text) {
        EpdOperations parser = new EpdOperations(text);
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            parser.accept(token);
        }
        return parser.operations;
    }

    private void accept(Matcher token) {
        String word = token.group();
        String quoted = token.group("quoted");
        if (quoted != null && token.group("closed") == null) {
            throw new NotationException("the quotation " + NotationException.quote(quoted) + " is never closed");
        }
        if (word.equals(";")) {
            opcode = null;
        } else if (opcode == null ? Character.isLetter(word.charAt(0)) : lacksSemicolonBefore(word, token.end())) {
            boolean known = isStandard(word) || isComment(word);
            opcode = known ? word.toLowerCase(Locale.ROOT) : word;
            operations.computeIfAbsent(opcode, name -> new ArrayList<>());
        } else if (opcode != null) {
            operations.get(opcode).add(quoted == null ? word : quoted);
        }
        afterQuotation = quoted != null;
    }

    /** Words without quotes may be prose, in which "am" is no opcode. And c4 is a move unless a quotation follows. */
    private boolean lacksSemicolonBefore(String word, int end) {
        boolean prose = !isStandard(opcode) || isComment(opcode) || (opcode.equals("id") && hasSemicolons);
        if (prose && !afterQuotation) {
            return false;
        }
        return isStandard(word)
                || (isComment(word)
                        && QUOTE_FOLLOWS
                                .matcher(text)
                                .region(end, text.length())
                                .lookingAt());
    }

    private static boolean isStandard(String word) {
        return STANDARD.matcher(word).matches();
    }

    private static boolean isComment(String word) {
        return COMMENT.matcher(word).matches();
    }

    /** Writes one operation strictly. */
    static String format(String opcode, List<String> operands) {
        boolean plain = !opcode.equals("id")
                && !isComment(opcode)
                && operands.stream()
                        .allMatch(word -> PLAIN_OPERAND.matcher(word).matches() && !isStandard(word));
        StringBuilder operation = new StringBuilder(opcode);
        for (String operand : operands) {
            operation.append(' ').append(plain ? operand : '"' + operand + '"');
        }
        return operation.append(';').toString();
    }
}
