package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import robusta.analysis.review.PlayerSummary.Played;
import robusta.analysis.review.PlayerSummary.Table;
import robusta.report.Html;
import robusta.report.Template;

/** A summary that is not empty, for the terminal and for the page. Both show the same cells. */
final class SummaryView {
    private static final String LEGEND = "Per 100: mistakes and blunders in a hundred moves.";

    /** The trend is the mean of a game and those before it, up to this many or a tenth of all. */
    private static final int LEAST_TREND_GAMES = 5;

    private SummaryView() {}

    private static String headline(PlayerSummary summary) {
        Tally total = summary.total();
        return String.format(
                Locale.ROOT,
                "%d game%s, %.1f%% accuracy, %.1f mistakes and blunders in 100 moves",
                total.games(),
                total.games() == 1 ? "" : "s",
                total.accuracy(),
                total.errorRate());
    }

    static List<String> lines(PlayerSummary summary) {
        List<Table> tables = summary.tables();
        int width = tables.stream()
                .flatMap(table -> Stream.concat(Stream.of(table.title()), table.rows().keySet().stream()))
                .mapToInt(String::length)
                .max()
                .orElseThrow();
        String layout = "%-" + width + "s %6s %8s %6s %5s %5s %5s %7s";
        List<String> lines = new ArrayList<>(List.of(summary.names() + ": " + headline(summary)));
        for (Table table : tables) {
            lines.add("");
            lines.add(line(layout, table.title(), headings(table)));
            table.rows().forEach((name, tally) -> lines.add(line(layout, name, tally.cells())));
        }
        lines.addAll(List.of("", LEGEND));
        return lines;
    }

    private static String line(String layout, String name, List<String> cells) {
        return layout.formatted(Stream.concat(Stream.of(name), cells.stream()).toArray());
    }

    /** Empty above a column that is. */
    private static List<String> headings(Table table) {
        List<String> cells = table.rows().values().iterator().next().cells();
        return IntStream.range(0, cells.size())
                .mapToObj(column -> cells.get(column).isEmpty() ? "" : Tally.HEADINGS.get(column))
                .toList();
    }

    static Html html(PlayerSummary summary) {
        List<Played> games = summary.chronicle();
        return Template.load(SummaryView.class, "summary.html")
                .fill(Map.of(
                        "names", summary.names(),
                        "headline", headline(summary),
                        "legend", LEGEND,
                        "radius", games.size() > 100 ? 2.5 : 5,
                        "dots",
                                IntStream.range(0, games.size())
                                        .mapToObj(i -> dot(games, i))
                                        .toList(),
                        "trend", trend(games),
                        "first", games.get(0).date(),
                        "last", games.get(games.size() - 1).date(),
                        "tables",
                                summary.tables().stream()
                                        .map(SummaryView::table)
                                        .toList()));
    }

    private static Map<String, ?> dot(List<Played> games, int index) {
        Played game = games.get(index);
        String label = String.format(
                Locale.ROOT, "%.1f%% against %s %s", game.tally().accuracy(), game.opponent(), game.date());
        return Map.of(
                "number", game.number(),
                "label", label.strip(),
                "x", across(games, index),
                "y", down(game.tally().accuracy()));
    }

    private static String trend(List<Played> games) {
        int span = Math.max(LEAST_TREND_GAMES, games.size() / 10);
        return IntStream.range(0, games.size())
                .mapToObj(index -> across(games, index) + ","
                        + down(games.subList(Math.max(0, index + 1 - span), index + 1).stream()
                                .collect(Collectors.averagingDouble(
                                        game -> game.tally().accuracy()))))
                .collect(Collectors.joining(" "));
    }

    /** In hundredths of the chart. */
    private static String across(List<Played> games, int index) {
        return String.format(Locale.ROOT, "%.2f", 100 * (index + 0.5) / games.size());
    }

    private static String down(double accuracy) {
        return String.format(Locale.ROOT, "%.1f", 100 - accuracy);
    }

    private static Map<String, ?> table(Table table) {
        double worst = table.rows().values().stream()
                .mapToDouble(Tally::errorRate)
                .max()
                .orElseThrow();
        List<Map<String, ?>> rows = new ArrayList<>();
        table.rows()
                .forEach((name, tally) -> rows.add(Map.of(
                        "name", name,
                        "cells", filled(tally.cells()),
                        "bar", Math.round(100 * tally.errorRate() / Math.max(1, worst)))));
        return Map.of("title", table.title(), "headings", filled(headings(table)), "rows", rows);
    }

    private static List<Map<String, String>> filled(List<String> cells) {
        return cells.stream()
                .filter(cell -> !cell.isEmpty())
                .map(cell -> Map.of("text", cell))
                .toList();
    }
}
