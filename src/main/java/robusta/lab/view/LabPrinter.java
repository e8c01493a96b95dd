package robusta.lab.view;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import robusta.lab.Lab;
import robusta.lab.Plan;
import robusta.lab.Row;
import robusta.lab.Theory;
import robusta.lab.technique.Catalogue;

/** Prints results as one JSON array, or as a table. A table gets each row when it is done, so Ctrl-C loses only one. */
public final class LabPrinter {
    private final PrintWriter out;
    private final boolean json;

    public LabPrinter(PrintWriter out, boolean json) {
        this.out = out;
        this.json = json;
    }

    public void printCatalogue() {
        (json ? List.of(LabJson.ofCatalogue()) : Catalogue.describe()).forEach(this::print);
    }

    /** Measures synthetic trees of each depth up to this one. */
    public void printTheory(int branching, int depth) {
        List<Theory> depths = new ArrayList<>();
        printInTable(TheoryTable.heading());
        for (int plies = 1; plies <= depth; plies++) {
            Theory theory = Theory.measure(branching, plies);
            depths.add(theory);
            printInTable(TheoryTable.line(theory));
        }
        if (json) {
            print(LabJson.ofTheory(depths));
        }
    }

    /** Runs each plan, and returns the rows that it printed. */
    public List<Row> printRows(Lab lab, List<Plan> plans, Function<Plan, Row> run) {
        LabTable table = new LabTable(lab, plans);
        List<Row> rows = new ArrayList<>();
        printInTable(table.heading());
        for (Plan plan : plans) {
            Row row = run.apply(plan);
            rows.add(row);
            printInTable(table.line(row));
        }
        (json ? List.of(LabJson.ofRows(lab, rows)) : LabTable.speedUps(lab, rows)).forEach(this::print);
        return rows;
    }

    private void printInTable(String line) {
        if (!json) {
            print(line);
        }
    }

    private void print(String line) {
        out.println(line);
        out.flush();
    }
}
