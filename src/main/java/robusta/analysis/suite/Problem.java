package robusta.analysis.suite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Epd;
import robusta.notation.NotationException;
import robusta.notation.San;
import robusta.score.Score;
import robusta.search.job.Line;

/**
 * A suite's position and what it asks for.
 *
 * @param mateMoves the mate to find, negative if the mover is the one mated; 0 for none
 * @param points what each move earns in the Strategic Test Suite; empty elsewhere
 */
public record Problem(
        String id,
        long lineNumber,
        Position position,
        List<Integer> best,
        List<Integer> avoid,
        int mateMoves,
        Map<Integer, Integer> points) {
    private static final Pattern MATE = Pattern.compile("-?[1-9]\\d{0,3}");
    private static final Pattern AWARD = Pattern.compile("(\\S+)=(\\d{1,6})");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,]+");

    /** As in {@code e8 = Q}, {@code f5 = 10}, {@code R x a8} and {@code # 3}. */
    private static final Pattern SPACED_SIGN =
            Pattern.compile(" ?(=) ?(?=[QRBN](?![a-hx1-8])|\\d)| ([x:]) |(?<!\\S)(#) (?=-?\\d)");

    /** A move number, or a word that is only a sign or a remark. */
    private static final Pattern BESIDE_THE_MOVE =
            Pattern.compile("^(?:\\d*+[.…]++|(?:[-+=/#!?±∓]++|e\\.?p\\.?|or|mate)$)");

    /** Refuses a line that asks for the impossible with a {@link NotationException}. */
    public static Problem of(Epd epd, long lineNumber) {
        Position position = epd.position();
        if (MoveGenerator.count(position) == 0) {
            throw new NotationException("the position has no legal move");
        }
        List<Integer> best = new ArrayList<>();
        int mateMoves = epd.operations().containsKey("dm") ? mate(epd.text("dm")) : 0;
        for (String word : moves(epd, "bm")) {
            if (word.startsWith("#")) {
                mateMoves = mate(word.substring(1));
            } else {
                best.add(San.parse(position, word));
            }
        }
        List<Integer> avoid =
                moves(epd, "am").stream().map(word -> San.parse(position, word)).toList();
        String id = epd.text("id").isBlank() ? "line " + lineNumber : epd.text("id");
        return new Problem(id, lineNumber, position, best, avoid, mateMoves, points(epd, position));
    }

    private static int mate(String moves) {
        if (!MATE.matcher(moves).matches()) {
            throw new NotationException(NotationException.quote(moves) + " is not a number of moves to mate");
        }
        return Integer.parseInt(moves);
    }

    private static List<String> words(Epd epd, String opcode) {
        return SEPARATOR
                .splitAsStream(SPACED_SIGN.matcher(epd.text(opcode)).replaceAll("$1$2$3"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static List<String> moves(Epd epd, String opcode) {
        return words(epd, opcode).stream()
                .map(word -> BESIDE_THE_MOVE.matcher(word).replaceFirst(""))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** From {@code c0 "f5=10, Bf2=3"}, or else from points in c8 for the moves in c9 or c7. */
    private static Map<Integer, Integer> points(Epd epd, Position position) {
        List<String> awards = words(epd, "c0");
        if (!areAwards(awards)) {
            List<String> moves = words(epd, epd.operations().containsKey("c9") ? "c9" : "c7");
            List<String> values = words(epd, "c8");
            awards = new ArrayList<>();
            for (int i = 0; moves.size() == values.size() && i < moves.size(); i++) {
                awards.add(moves.get(i) + "=" + values.get(i));
            }
        }
        Map<Integer, Integer> points = new HashMap<>();
        for (String award : areAwards(awards) ? awards : List.<String>of()) {
            int sign = award.lastIndexOf('=');
            points.put(San.parse(position, award.substring(0, sign)), Integer.valueOf(award.substring(sign + 1)));
        }
        return points;
    }

    /** These operations are free comments in other suites. */
    private static boolean areAwards(List<String> words) {
        return !words.isEmpty()
                && words.stream()
                        .map(AWARD::matcher)
                        .allMatch(award -> award.matches() && San.looksLikeMove(award.group(1)));
    }

    /** Whether there is anything to get right or wrong. */
    boolean isTest() {
        return !best.isEmpty() || !avoid.isEmpty() || mateMoves != 0 || !points.isEmpty();
    }

    boolean isSolvedBy(Line line) {
        int move = line.firstMove();
        boolean bestFound = best.isEmpty() ? pointsFor(move) == mostPoints() : best.contains(move);
        return isTest() && bestFound && !avoid.contains(move) && (mateMoves == 0 || provesMate(line.score()));
    }

    private boolean provesMate(int score) {
        return Score.isMate(score)
                && (score > 0) == (mateMoves > 0)
                && Math.abs(Score.movesToMate(score)) <= Math.abs(mateMoves);
    }

    int pointsFor(int move) {
        return points.getOrDefault(move, 0);
    }

    int mostPoints() {
        return points.values().stream().max(Integer::compare).orElse(0);
    }

    /** What is asked for, as EPD says it. */
    String goal() {
        List<String> words = new ArrayList<>();
        addMoves(words, "bm", best);
        addMoves(words, "am", avoid);
        if (mateMoves != 0) {
            words.add("dm " + mateMoves);
        }
        return String.join(" ", words);
    }

    private void addMoves(List<String> words, String opcode, List<Integer> moves) {
        if (!moves.isEmpty()) {
            words.add(opcode);
            moves.forEach(move -> words.add(San.format(position, move)));
        }
    }
}
