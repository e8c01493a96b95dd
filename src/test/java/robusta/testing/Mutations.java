package robusta.testing;

import java.util.Random;

/** Damages valid text a little, which reaches deeper into a parser than random text does. */
public final class Mutations {
    private static final String ALPHABET = "KQRBNPkqrbnpAHacehw0123456789/-+;#\"  \t\u00e9\u0660\uD83D";

    private Mutations() {}

    public static String mutate(String text, long seed) {
        return mutate(text, seed, ALPHABET);
    }

    public static String mutate(String text, long seed, String alphabet) {
        Random random = new Random(seed);
        StringBuilder result = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0 && !result.isEmpty(); edits--) {
            int at = random.nextInt(result.length());
            char letter = alphabet.charAt(random.nextInt(alphabet.length()));
            switch (random.nextInt(8)) {
                case 0 -> result.deleteCharAt(at);
                case 1 -> result.insert(at, letter);
                case 2 -> result.insert(at, String.valueOf(result.charAt(at)).repeat(20));
                case 3 -> result.setLength(at);
                default -> result.setCharAt(at, letter);
            }
        }
        return result.toString();
    }
}
