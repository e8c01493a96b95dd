package robusta.lab.view;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import robusta.lab.Forecast;
import robusta.lab.Lab;
import robusta.lab.Plan;
import robusta.lab.Row;
import robusta.lab.Theory;
import robusta.lab.technique.Catalogue;
import robusta.report.Html;
import robusta.report.Page;
import robusta.report.SvgBoard;
import robusta.report.Template;

/** The lab's results as one web page: what they show, their growth with depth, the table, a drawn tree and the theory. */
public final class LabPage {
    private static final int THEORY_BRANCHING = 8;
    private static final int THEORY_DEPTH = 5;

    private static final Template ROW = new Template("<tr title=\"{{idea}}\" style=\"--bar: {{bar}}%\">{{cells}}</tr>");
    private static final Template HEADING = new Template("<th>{{text}}</th>");
    private static final Template CELL = new Template("<td>{{text}}</td>");
    private static final Template NOTE = new Template("<p class=\"muted\">{{text}}</p>");

    private LabPage() {}

    /** Also runs each row's plan at every smaller depth, for the plot. The source is a FEN or a file's name. */
    public static void write(Writer out, Lab lab, List<Row> rows, String source) throws IOException {
        int depth = rows.get(0).depth();
        int count = lab.positions().size();
        double leaves = Forecast.nodesByPly(lab.positions(), depth)[depth] / count;
        double branching = Math.max(1, Math.pow(leaves, 1.0 / depth));
        List<Plan> plans = rows.stream().map(Row::plan).toList();

        Map<String, Object> slots = new HashMap<>();
        slots.put("source", count == 1 ? source : source + ", " + count + " positions (the first is shown)");
        slots.put("depth", depth);
        slots.put("board", SvgBoard.draw(lab.positions().get(0)));
        slots.put("branching", String.format(Locale.ROOT, "%.1f", branching));
        slots.put("chart", new GrowthChart(lab, plans, depth, branching).draw());
        slots.put("findings", LabFindings.of(rows));
        slots.put("headings", each(HEADING, LabTable.HEADINGS));
        slots.put("rows", Html.join(rows.stream().map(row -> row(lab, row)).toList()));
        slots.put("speedUps", each(NOTE, LabTable.speedUps(lab, rows)));
        slots.put("tree", TreeDrawing.draw());
        slots.put("theoryBranching", THEORY_BRANCHING);
        slots.put("theoryHeadings", each(HEADING, TheoryTable.HEADINGS));
        slots.put("theoryRows", theoryRows());

        Page page = Page.begin(
                out, "Pruning lab", Template.load(LabPage.class, "lab.css").whole());
        page.add(Template.load(LabPage.class, "lab.html").fill(slots));
        page.end(Html.text(""));
    }

    private static Html row(Lab lab, Row row) {
        String idea = row.plan().names().stream()
                .map(name -> Catalogue.named(name).idea())
                .collect(Collectors.joining("; "));
        long bar = Math.round(100 * Math.min(1, row.shareOfBase().orElse(0.0)));
        return ROW.fill(Map.of("idea", idea, "bar", bar, "cells", each(CELL, LabTable.cells(lab, row))));
    }

    private static Html theoryRows() {
        return Html.join(IntStream.rangeClosed(1, THEORY_DEPTH)
                .mapToObj(depth -> TheoryTable.cells(Theory.measure(THEORY_BRANCHING, depth)))
                .map(cells -> ROW.fill(Map.of("idea", "", "bar", 0, "cells", each(CELL, cells))))
                .toList());
    }

    private static Html each(Template template, List<String> texts) {
        return Html.join(
                texts.stream().map(text -> template.fill(Map.of("text", text))).toList());
    }
}
