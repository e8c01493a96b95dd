package robusta.play;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import robusta.api.GameState;

/** Reads a move as it is typed in haste: in any case, with spaces or its number, and a queen taken for granted. */
final class TypedMove {
    private static final Pattern NUMBER_OR_BLANK = Pattern.compile("^\\h*+\\d++\\h*+[.…]++|\\h");

    private TypedMove() {}

    /** The move in coordinates. Throws {@link IllegalArgumentException} with a message for the player. */
    static String read(GameState game, String typed) {
        String text = NUMBER_OR_BLANK.matcher(typed).replaceAll("");
        String lower = text.toLowerCase(Locale.ROOT);
        // As typed comes first, so that bxc3 is the pawn's move wherever the pawn has it.
        List<String> spellings = List.of(text, lower, lower.replaceFirst("^b", "B"), lower + "q");
        IllegalArgumentException refusal = null;
        for (String spelling : spellings) {
            try {
                return game.fromSan(spelling);
            } catch (IllegalArgumentException refused) {
                refusal = refusal == null || isAmbiguity(refused) ? refused : refusal;
            }
        }
        // The player has the board, and no use for its FEN.
        throw new IllegalArgumentException(refusal.getMessage().replaceFirst(" in \\S+ [wb] .*", ""), refusal);
    }

    private static boolean isAmbiguity(IllegalArgumentException refusal) {
        return refusal.getMessage().contains(" could be ");
    }
}
