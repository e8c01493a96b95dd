package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import robusta.io.AtomicFile;
import robusta.io.SameFile;
import robusta.io.TextInput;
import robusta.lab.Forecast;
import robusta.lab.Lab;
import robusta.lab.LabChoice;
import robusta.lab.LabPositions;
import robusta.lab.Plan;
import robusta.lab.Row;
import robusta.lab.Theory;
import robusta.lab.core.Order;
import robusta.lab.view.LabPage;
import robusta.lab.view.LabPrinter;
import robusta.nnue.Evaluator;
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

    @Option(names = "--fen", paramLabel = "FEN", description = "The position (default: the start position).")
    String fen;

    @Option(names = "--suite", paramLabel = "FILE", description = "Every position of an EPD file; - is stdin.")
    Path suite;

    @Option(names = "--with", split = ",", paramLabel = "NAME", description = "Combine these in one search.")
    List<String> with;

    @Option(names = "--only", split = ",", paramLabel = "NAME", description = "Run only these rows.")
    List<String> only;

    @Option(names = "--without", split = ",", paramLabel = "NAME", description = "Leave these rows out.")
    List<String> without;

    @Option(
            names = "--order",
            paramLabel = "ORDER",
            description = "How 'ordering' sorts moves: heuristic (default), best, random or worst.")
    Order order = Order.HEURISTIC;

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

    @Mixin
    EncodingOption encoding;

    Supplier<Evaluator> evaluators = () -> NetworkFile.shipped().evaluator();

    @Override
    public Integer call() throws IOException {
        if (list) {
            printer().printCatalogue();
            return ExitCode.DONE;
        }
        if (depth == null) {
            throw new ParameterException(spec.commandLine(), "give --depth D, or --list");
        }
        BadInputException.requireRange("--depth", depth, 1, Lab.MAX_DEPTH);
        BadInputException.requireRange("--threads", threads, 1, MAX_THREADS);
        LabPositions positions = new LabPositions(fen, suite);
        LabChoice choice = new LabChoice(with, only, without, order);
        return branching == null ? searchPositions(positions, choice) : searchSyntheticTrees(positions, choice);
    }

    private int searchSyntheticTrees(LabPositions positions, LabChoice choice) {
        if (positions.isGiven() || choice.isGiven() || html != null) {
            throw new ParameterException(spec.commandLine(), "--synthetic goes only with --depth and --json");
        }
        BadInputException.requireRange("--synthetic", branching, 2, Theory.MAX_LEAVES);
        if (Math.pow(branching, depth) > Theory.MAX_LEAVES) {
            throw new BadInputException(
                    "--synthetic: " + branching + "^" + depth + " leaves are more than " + Theory.MAX_LEAVES);
        }
        printer().printTheory(branching, depth);
        return ExitCode.DONE;
    }

    private int searchPositions(LabPositions positions, LabChoice choice) throws IOException {
        List<Plan> plans = choice.plans();
        Outputs.requireStdoutApart(suite);
        if (html != null
                && (TextInput.isStandardStream(html)
                        || SameFile.isInput(html, suite)
                        || SameFile.isOutput(html, Path.of("-")))) {
            throw new BadInputException("--html " + html + ": the page needs a file of its own");
        }
        PrintWriter err = spec.commandLine().getErr();
        try (AtomicFile page = html == null ? null : AtomicFile.create(html);
                Lab lab = new Lab(positions.read(encoding.input(), err::println), evaluators, threads)) {
            lab.warmUp(plans, depth);
            if (plans.stream().anyMatch(plan -> plan.name().equals("minimax"))) {
                Forecast.minimaxWarning(lab, depth)
                        .ifPresent(text -> err.println("warning: " + text + ". --without minimax leaves it out."));
                err.flush();
            }
            Function<Plan, Row> run =
                    plan -> noCompare ? lab.measure(plan, depth) : lab.compare(plan, depth, !choice.isCombination());
            List<Row> rows = printer().printRows(lab, plans, run);
            if (page != null) {
                LabPage.write(page.writer(), lab, rows, positions.source());
                page.commit();
            }
        }
        return ExitCode.ofCheck(!positions.hasSkippedLines());
    }

    private LabPrinter printer() {
        return new LabPrinter(spec.commandLine().getOut(), json);
    }
}
