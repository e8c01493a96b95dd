package robusta.analysis.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.notation.Replay;
import robusta.opening.Opening;

/** Adds up one player's games: where, when and in what they go wrong. */
final class PlayerSummary {
    /** {@code number} is the game's place in the file, and {@code date} and {@code time} may be empty. */
    record Played(long number, String date, String time, String opponent, Tally tally) {}

    record Table(String title, Map<String, Tally> rows) {}

    private static final int PERIODS = 6;
    private static final int MOST_OPENINGS = 12;

    /** By the least number of seconds. */
    private static final TreeMap<Integer, String> CLOCK_BANDS = new TreeMap<>(Map.of(
            0,
            "Under 10 s",
            10,
            "10 to 30 s",
            30,
            "30 s to 1 min",
            60,
            "1 to 3 min",
            180,
            "3 to 10 min",
            600,
            "10 min or more"));

    private final Set<String> names = new LinkedHashSet<>();
    private final List<Played> games = new ArrayList<>();
    private final Map<Phase, Tally> phases = new EnumMap<>(Phase.class);
    private final Map<Integer, Tally> colours = new TreeMap<>();
    private final Map<String, Tally> openings = new TreeMap<>();
    private final Map<Integer, Tally> clocks = new TreeMap<>(Comparator.reverseOrder());

    /** A game in which the player made no move counts for nothing. */
    void add(long number, GameReview review, int colour) {
        OptionalDouble accuracy = review.accuracy(colour);
        if (accuracy.isEmpty()) {
            return;
        }
        Tally game = addMoves(review, colour);
        game.addGame(accuracy.getAsDouble());
        names.add(review.player(colour));
        String date = review.known("UTCDate").or(() -> review.known("Date")).orElse("");
        String time = review.known("UTCTime").or(() -> review.known("Time")).orElse("");
        games.add(new Played(number, sortable(date), time, review.player(Colour.other(colour)), game));
        row(colours, colour).addAll(game);
        String opening = Opening.of(review.game()).map(Opening::family).orElse("No name");
        row(openings, opening + " (" + Colour.name(colour) + ")").addAll(game);
    }

    /** As {@code 2024.03.09}, or a start of that. Empty unless the year comes first, as the order is then unsure. */
    private static String sortable(String date) {
        return date.matches("\\d{4}([./-]\\d\\d?){0,2}")
                ? date.replaceAll("[/-]", ".").replaceAll("\\.(\\d)\\b", ".0$1")
                : "";
    }

    private Tally addMoves(GameReview review, int colour) {
        Tally game = new Tally();
        Replay replay = new Replay(review.game().start());
        int ply = 0;
        for (AnnotatedMove move : AnnotatedMove.allOf(review.game().movetext())) {
            Verdict verdict = review.verdict(ply++);
            if (replay.position().sideToMove() == colour && move.play().move() != Move.NONE) {
                game.addMove(verdict);
                row(phases, Phase.of(replay.position())).addMove(verdict);
                move.secondsLeft()
                        .ifPresent(seconds ->
                                row(clocks, CLOCK_BANDS.floorKey((int) seconds)).addMove(verdict));
            }
            replay.play(move.play().move());
        }
        return game;
    }

    private static <K> Tally row(Map<K, Tally> table, K key) {
        return table.computeIfAbsent(key, absent -> new Tally());
    }

    boolean isEmpty() {
        return games.isEmpty();
    }

    /** Every spelling that was taken for the player, so that a wrong match shows. */
    String names() {
        return String.join(" / ", names);
    }

    Tally total() {
        return sum(games);
    }

    private static Tally sum(List<Played> some) {
        Tally sum = new Tally();
        some.forEach(game -> sum.addAll(game.tally()));
        return sum;
    }

    /** Oldest first. Games without a date come before the others, in the order of the file. */
    List<Played> chronicle() {
        return games.stream()
                .sorted(Comparator.comparing(Played::date).thenComparing(Played::time))
                .toList();
    }

    /** Those that have a row. */
    List<Table> tables() {
        return List.of(
                        new Table("Over time", periods()),
                        new Table("By phase", named(phases, Phase::word)),
                        new Table("By colour", named(colours, Colour::name)),
                        new Table("By time left", named(clocks, CLOCK_BANDS::get)),
                        new Table("By opening", commonestOpenings()))
                .stream()
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    private static <K> Map<String, Tally> named(Map<K, Tally> table, Function<K, String> name) {
        Map<String, Tally> rows = new LinkedHashMap<>();
        table.forEach((key, tally) -> rows.put(name.apply(key), tally));
        return rows;
    }

    /** Runs of equally many games. Two runs within one day become one row. */
    private Map<String, Tally> periods() {
        List<Played> ordered = chronicle();
        int count = Math.min(PERIODS, ordered.size());
        boolean dated = !isEmpty()
                && !ordered.get(0).date().isEmpty()
                && !ordered.get(0).date().equals(ordered.get(ordered.size() - 1).date());
        Map<String, Tally> rows = new LinkedHashMap<>();
        for (int period = 0; period < count; period++) {
            int first = period * ordered.size() / count;
            int last = (period + 1) * ordered.size() / count - 1;
            String label = dated
                    ? span(ordered.get(first).date(), ordered.get(last).date())
                    : (first == last ? "Game " : "Games ") + span(String.valueOf(first + 1), String.valueOf(last + 1));
            row(rows, label).addAll(sum(ordered.subList(first, last + 1)));
        }
        return rows;
    }

    private static String span(String first, String last) {
        return first.equals(last) ? first : first + " to " + last;
    }

    private Map<String, Tally> commonestOpenings() {
        Map<String, Tally> rows = new LinkedHashMap<>();
        openings.entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().games()))
                .forEachOrdered(entry -> row(rows, rows.size() < MOST_OPENINGS ? entry.getKey() : "All others")
                        .addAll(entry.getValue()));
        return rows;
    }
}
