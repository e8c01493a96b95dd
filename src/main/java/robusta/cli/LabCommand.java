package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import robusta.cli.terminal.PatientInput;
import robusta.io.AtomicFile;
import robusta.lab.Forecast;
import robusta.lab.Lab;
import robusta.lab.Plan;
import robusta.lab.Row;
import robusta.lab.Theory;
import robusta.lab.technique.Catalogue;
import robusta.lab.view.LabJson;
import robusta.lab.view.LabPage;
import robusta.lab.view.LabTable;
import robusta.lab.view.TheoryTable;
import robusta.nnue.Evaluator;
import robusta.nnue.NetworkEvaluator;
import robusta.nnue.NetworkFile;

@Command(
        name = "lab",
        description = {
            "Compare the textbook search techniques, from minimax to late move reductions.",
            "Each row is one technique, added to what it needs (its base)."
        },
        customSynopsis = {
            "robusta lab [--fen FEN | --suite FILE] --depth D [OPTIONS]",
            "       robusta lab --synthetic B --depth D [--json]",
            "       robusta lab --list [--json]",
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta lab --depth 4 --html lab.html",
            "  robusta lab --depth 6 --with hash,null-move,lmr",
            "  robusta lab --suite wac.epd --depth 4 --without minimax --json",
            "  robusta lab --synthetic 8 --depth 6",
        })
final class LabCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 256;

    @Spec
    CommandSpec spec;

    @Option(names = "--depth", paramLabel = "D", description = "The depth, in plies.")
    Integer depth;

    @Mixin
    LabPositions positions;

    @Mixin
    LabChoice choice;

    @Option(names = "--threads", paramLabel = "N", description = "Threads for split and ybwc (default: 2).")
    int threads = 2;

    @Option(names = "--no-compare", description = "Skip the base and the full search, which limit the depth.")
    boolean noCompare;

    @Option(names = "--synthetic", paramLabel = "B", description = "Test the theory on trees with B moves a node.")
    Integer branching;

    @Option(names = "--list", description = "Name the techniques.")
    boolean list;

    @Option(names = "--json", description = "Print a JSON array instead of the table.")
    boolean json;

    @Option(names = "--html", paramLabel = "F.html", description = "Also write the results as one web page.")
    Path html;

    Supplier<Evaluator> evaluators = () -> new NetworkEvaluator(NetworkFile.shipped());

    @Override
    public Integer call() throws IOException {
        if (list) {
            (json ? List.of(LabJson.ofCatalogue()) : Catalogue.describe()).forEach(this::print);
            return ExitCode.DONE;
        }
        if (depth == null) {
            throw new ParameterException(spec.commandLine(), "give --depth D, or --list");
        }
        BadInputException.requireRange("--depth", depth, 1, Lab.MAX_DEPTH);
        BadInputException.requireRange("--threads", threads, 1, MAX_THREADS);
        return branching == null ? searchPositions() : searchSyntheticTrees();
    }

    private int searchSyntheticTrees() {
        if (positions.isGiven() || choice.isGiven() || html != null) {
            throw new ParameterException(spec.commandLine(), "--synthetic goes only with --depth and --json");
        }
        BadInputException.requireRange("--synthetic", branching, 2, Theory.MAX_LEAVES);
        if (Math.pow(branching, depth) > Theory.MAX_LEAVES) {
            throw new BadInputException(
                    "--synthetic: " + branching + "^" + depth + " leaves are more than " + Theory.MAX_LEAVES);
        }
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
        return ExitCode.DONE;
    }

    private int searchPositions() throws IOException {
        List<Plan> plans = choice.plans();
        if (html != null && (PatientInput.isStdin(html) || positions.comeFrom(html))) {
            throw new BadInputException("--html " + html + ": the page needs a file of its own");
        }
        PrintWriter err = spec.commandLine().getErr();
        try (AtomicFile page = html == null ? null : AtomicFile.create(html);
                Lab lab = new Lab(positions.read(err), evaluators, threads)) {
            lab.warmUp(plans, depth);
            if (plans.stream().anyMatch(plan -> plan.name().equals("minimax"))) {
                Forecast.minimaxWarning(lab, depth)
                        .ifPresent(text -> err.println("warning: " + text + ". --without minimax leaves it out."));
                err.flush();
            }
            List<Row> rows = runRows(lab, plans);
            (json ? List.of(LabJson.ofRows(lab, rows)) : LabTable.speedUps(lab, rows)).forEach(this::print);
            if (page != null) {
                LabPage.write(page.writer(), lab, rows, positions.source());
                page.commit();
            }
        }
        return positions.hasSkippedLines() ? ExitCode.CHECK_FAILED : ExitCode.DONE;
    }

    /** Prints each row when it is done, so that Ctrl-C loses only the one in hand. */
    private List<Row> runRows(Lab lab, List<Plan> plans) {
        LabTable table = new LabTable(lab, plans);
        List<Row> rows = new ArrayList<>();
        printInTable(table.heading());
        for (Plan plan : plans) {
            Row row = noCompare ? lab.measure(plan, depth) : lab.compare(plan, depth, !choice.isCombination());
            rows.add(row);
            printInTable(table.line(row));
        }
        return rows;
    }

    private void printInTable(String line) {
        if (!json) {
            print(line);
        }
    }

    private void print(String line) {
        spec.commandLine().getOut().println(line);
        spec.commandLine().getOut().flush();
    }
}
