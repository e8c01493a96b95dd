package robusta.notation;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The ways people write results and evaluation signs. */
final class PgnSymbols {
    private static final Pattern NUMERIC_GLYPH = Pattern.compile("\\$\\d{1,9}");
    private static final Pattern FORFEIT = Pattern.compile("\\+[/:]?-|-[/:]?[-+]|0[-:]0|[01]F-[01]F?|[01]-[01]F");
    private static final Map<String, Integer> GLYPHS = glyphs("""
            1 !
            2 ?
            3 !! ‼
            4 ?? ⁇
            5 !? ⁉
            6 ?! ⁈
            7 □
            10 =
            13 ∞ ~
            14 += +/= ⩲
            15 =+ =/+ ⩱
            16 +/- ±
            17 -/+ ∓
            18 +- +−
            19 -+ −+
            22 ⨀ ⊙
            36 ↑
            40 →
            44 =/∞ =∞
            132 ⇆ ⇄
            140 Δ ∆
            142 ⌓
            145 RR
            146 N TN
            220 D
            """);

    private PgnSymbols() {}

    private static Map<String, Integer> glyphs(String table) {
        Map<String, Integer> glyphs = new HashMap<>();
        table.lines().map(row -> row.split(" ", -1)).forEach(row -> {
            for (int i = 1; i < row.length; i++) {
                glyphs.put(row[i], Integer.valueOf(row[0]));
            }
        });
        return Map.copyOf(glyphs);
    }

    /** The glyph that a word such as {@code $14} or {@code +=} stands for, or null. */
    static Movetext.Nag glyph(String word) {
        if (word.startsWith("$") && NUMERIC_GLYPH.matcher(word).matches()) {
            return new Movetext.Nag(Integer.parseInt(word.substring(1)));
        }
        Integer number = GLYPHS.get(withPlainDashes(word));
        return number == null ? null : new Movetext.Nag(number);
    }

    /** The standard spelling of a result, or null if the word is none. */
    static String result(String word) {
        if (word.isEmpty() || Character.isLetter(word.charAt(0))) {
            return null;
        }
        return switch (withPlainDashes(word)) {
            case "1-0", "1:0" -> "1-0";
            case "0-1", "0:1" -> "0-1";
            case "1/2-1/2", "1/2", "½-½", "½:½", "0.5-0.5" -> "1/2-1/2";
            case "*" -> "*";
            default -> null;
        };
    }

    /** Whether the word is how tournament programs write a game that was not played: {@code +/-}, {@code 0-0}. */
    static boolean isForfeit(String word) {
        return FORFEIT.matcher(withPlainDashes(word)).matches();
    }

    private static String withPlainDashes(String word) {
        return word.replace('–', '-').replace('—', '-');
    }
}
