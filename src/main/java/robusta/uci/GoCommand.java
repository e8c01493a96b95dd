package robusta.uci;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import robusta.chess.Colour;
import robusta.notation.NotationException;
import robusta.search.job.Limits;

/** The arguments of a {@code go}, which may come in any order. */
final class GoCommand {
    private static final Set<String> FLAGS = Set.of("infinite", "ponder", "searchmoves");
    private static final Set<String> NUMBERS =
            Set.of("wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate", "perft");
    private static final List<String> LIMITS = List.of("wtime", "btime", "movetime", "depth", "nodes", "mate", "perft");

    private final Map<String, Long> numbers = new HashMap<>();
    private final List<String> searchMoves = new ArrayList<>();
    private final List<String> mistakes = new ArrayList<>();
    private final List<String> unknownWords = new ArrayList<>();
    private final boolean infinite;
    private final boolean ponder;

    GoCommand(List<String> words) {
        infinite = words.contains("infinite");
        ponder = words.contains("ponder");
        String keyword = "";
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (NUMBERS.contains(word)) {
                keyword = word;
                boolean hasValue = i + 1 < words.size() && !isKeyword(words.get(i + 1));
                readNumber(word, hasValue ? words.get(++i) : "");
            } else if (FLAGS.contains(word)) {
                keyword = word;
            } else if (keyword.equals("searchmoves")) {
                searchMoves.add(word);
            } else {
                unknownWords.add(word);
            }
        }
        if (!hasLimit() && !(mistakes.isEmpty() && unknownWords.isEmpty())) {
            numbers.put("depth", 1L); // whoever mistyped a limit is waiting for a move, and will send no stop
        }
    }

    private static boolean isKeyword(String word) {
        return NUMBERS.contains(word) || FLAGS.contains(word);
    }

    private void readNumber(String name, String text) {
        try {
            // Read as a double, a script's "1500.0" works, and a number beyond 64 bits is the largest that fits.
            double value = Double.parseDouble(text);
            if (Double.isNaN(value) || (name.equals("mate") && value < 1)) {
                throw new NumberFormatException();
            }
            numbers.put(name, (long) value);
        } catch (NumberFormatException notANumber) {
            String needed = name.equals("mate") ? "a number of moves" : "a number";
            mistakes.add("go " + name + " needs " + needed + ", not " + NotationException.quote(text));
        }
    }

    private boolean hasLimit() {
        for (String limit : LIMITS) {
            if (numbers.containsKey(limit)) {
                return true;
            }
        }
        return false;
    }

    boolean isInfinite() {
        return infinite;
    }

    boolean isPonder() {
        return ponder;
    }

    /** Whether only a stop will end it. */
    boolean isEndless() {
        return infinite || !hasLimit();
    }

    boolean isPerft() {
        return numbers.containsKey("perft");
    }

    long perftDepth() {
        return numbers.get("perft");
    }

    List<String> searchMoves() {
        return searchMoves;
    }

    List<String> mistakes() {
        return mistakes;
    }

    List<String> unknownWords() {
        return unknownWords;
    }

    Limits limits(int mover, int overheadMillis) {
        Limits limits = Limits.NONE.withMateMoves(toInt(number("mate", 0)));
        if (infinite) {
            return limits;
        }
        limits = limits.withDepth(number("depth", Limits.MAX_DEPTH))
                .withNodes(number("nodes", Limits.UNLIMITED))
                .withClock(clock(mover, overheadMillis));
        if (!numbers.containsKey("movetime")) {
            return limits;
        }
        // Match runners enforce movetime as a clock. Yet an overhead meant for long games must not swallow a short one.
        long millis = number("movetime", 0);
        return limits.withMoveMillis(Math.max(millis - overheadMillis, millis / 2));
    }

    private Limits.Clock clock(int mover, int overheadMillis) {
        String side = mover == Colour.WHITE ? "w" : "b";
        if (!numbers.containsKey(side + "time")) {
            boolean hasOtherLimit = LIMITS.stream().filter(numbers::containsKey).count() > 1;
            side = mover == Colour.WHITE ? "b" : "w"; // the opponent's clock is a better guide than none
            if (hasOtherLimit || !numbers.containsKey(side + "time")) {
                return null;
            }
        }
        return new Limits.Clock(
                Math.max(0, number(side + "time", 0) - overheadMillis),
                number(side + "inc", 0),
                toInt(number("movestogo", 0)));
    }

    /** A negative number counts as zero: nothing left, rather than no limit. */
    private long number(String name, long ifAbsent) {
        return Math.max(0, numbers.getOrDefault(name, ifAbsent));
    }

    private static int toInt(long value) {
        return (int) Math.min(value, Integer.MAX_VALUE);
    }
}
