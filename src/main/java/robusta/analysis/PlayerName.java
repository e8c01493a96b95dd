package robusta.analysis;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import robusta.chess.Colour;

/** A player as the user names them: in any case and order, with or without accents, and by surname or initials. */
public record PlayerName(String typed) {
    private enum Likeness {
        NONE,
        PARTIAL,
        WHOLE
    }

    /** Empty if the player is not in the game, or if the name fits both sides equally. */
    public OptionalInt colourIn(String white, String black) {
        int order = likeness(white).compareTo(likeness(black));
        return order == 0 ? OptionalInt.empty() : OptionalInt.of(order > 0 ? Colour.WHITE : Colour.BLACK);
    }

    private Likeness likeness(String name) {
        List<String> unmatched = words(typed);
        List<String> spare = words(name);
        boolean sharesAWord = false;
        for (String word : List.copyOf(unmatched)) {
            if (spare.remove(word)) {
                unmatched.remove(word);
                sharesAWord = true;
            }
        }
        if (sharesAWord && unmatched.isEmpty() && spare.isEmpty()) {
            return Likeness.WHOLE;
        }
        boolean restAreInitials =
                unmatched.stream().allMatch(word -> spare.stream().anyMatch(other -> isInitial(word, other)));
        return sharesAWord && restAreInitials ? Likeness.PARTIAL : Likeness.NONE;
    }

    private static boolean isInitial(String word, String other) {
        return (word.length() == 1 && other.startsWith(word)) || (other.length() == 1 && word.startsWith(other));
    }

    private static List<String> words(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
        return new ArrayList<>(Arrays.stream(plain.split("[\\s,.]+", -1))
                .filter(word -> !word.isEmpty())
                .toList());
    }
}
