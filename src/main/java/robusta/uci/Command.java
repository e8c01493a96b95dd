package robusta.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One line of input, in words. As the protocol asks, unknown words before the command's name are skipped. */
final class Command {
    private static final Set<String> NAMES = Set.of(
            "uci",
            "debug",
            "isready",
            "setoption",
            "register",
            "ucinewgame",
            "position",
            "go",
            "stop",
            "ponderhit",
            "quit",
            "d",
            "eval",
            "bench",
            "help");

    private final String line;
    private final boolean tooLong;
    private final List<String> words = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();
    private final int nameIndex;

    /** With {@code tooLong}, the line is only the beginning of what was sent. */
    Command(String line, boolean tooLong) {
        this.line = line;
        this.tooLong = tooLong;
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || isSpace(line.charAt(i))) {
                if (start < i) {
                    words.add(line.substring(start, i));
                    starts.add(start);
                }
                start = i + 1;
            }
        }
        int index = 0;
        while (index < words.size() && !NAMES.contains(words.get(index))) {
            index++;
        }
        nameIndex = index;
    }

    private static boolean isSpace(char letter) {
        return letter <= ' ' || letter == '\uFEFF'; // a byte order mark may stand before the first word
    }

    String line() {
        return line;
    }

    boolean isTooLong() {
        return tooLong;
    }

    boolean isBlankOrComment() {
        return words.isEmpty() || words.get(0).startsWith("#");
    }

    /** Empty if no word names a command. */
    String name() {
        return nameIndex < words.size() ? words.get(nameIndex) : "";
    }

    List<String> unknownWords() {
        return words.subList(0, nameIndex);
    }

    List<String> arguments() {
        return words.subList(Math.min(nameIndex + 1, words.size()), words.size());
    }

    /** The rest of the line from one argument on, with its inner spaces as they were sent. */
    String textFrom(int argument) {
        int index = nameIndex + 1 + argument;
        return index < words.size() ? line.substring(starts.get(index)).trim() : "";
    }
}
