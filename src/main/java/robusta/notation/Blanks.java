package robusta.notation;

/** White space as word processors and web pages leave it: no-break, thin and zero-width spaces count too. */
final class Blanks {
    private static final char ZERO_WIDTH_SPACE = 0x200B;

    private Blanks() {}

    static boolean isBlank(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == ZERO_WIDTH_SPACE;
    }

    /** Turns every kind of blank into a plain space. */
    static String normalise(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = isBlank(letters[i]) ? ' ' : letters[i];
        }
        return new String(letters);
    }

    /** The first index from {@code start} that holds no blank, or the text's length. */
    static int skip(String text, int start) {
        int index = start;
        while (index < text.length() && isBlank(text.charAt(index))) {
            index++;
        }
        return index;
    }
}
