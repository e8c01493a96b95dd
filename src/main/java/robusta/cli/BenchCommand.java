package robusta.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.engine.Bench;
import robusta.engine.WarmUp;
import robusta.search.job.SearchControl;

@Command(
        name = "bench",
        description = "Search a fixed set of positions, and print the node count and the speed.",
        footerHeading = "%nExamples:%n",
        footer = {"  robusta bench", "  robusta bench 16"})
final class BenchCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "DEPTH", description = "Plies to search (default: ${DEFAULT-VALUE}).")
    int depth = Bench.DEPTH.initialNumber();

    @Override
    public void run() {
        BadInputException.requireRange("DEPTH", depth, Bench.DEPTH.min(), Bench.DEPTH.max());
        WarmUp warmUp = new WarmUp();
        warmUp.start();
        PrintWriter out = spec.commandLine().getOut();
        Bench.run(depth, warmUp, new SearchControl(false), out::println);
    }
}
