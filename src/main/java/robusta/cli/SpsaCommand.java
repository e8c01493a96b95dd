package robusta.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.notation.NotationException;
import robusta.search.params.Tunable;

@Command(
        name = "spsa",
        description = "Print the search's parameters as input for an SPSA tune in OpenBench.",
        footerHeading = "%nExamples:%n",
        footer = {"  robusta spsa", "  robusta spsa FutilityBase FutilityMargin"})
final class SpsaCommand implements Runnable {
    private static final double STEPS_PER_RANGE = 20;

    /** A smaller step would round to no change. */
    private static final double LEAST_STEP = 0.5;

    private static final String FINAL_RATE = "0.002";

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "NAME", description = "The parameters to print (default: all).")
    List<String> names = new ArrayList<>();

    @Override
    public void run() {
        List<Tunable> all =
                Tunable.all().stream().filter(each -> !each.isSwitch()).toList();
        List<Tunable> chosen = names.isEmpty()
                ? all
                : names.stream().map(name -> find(name, all)).toList();
        chosen.forEach(tunable -> spec.commandLine().getOut().println(row(tunable)));
    }

    private static Tunable find(String name, List<Tunable> all) {
        return all.stream()
                .filter(tunable -> tunable.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "there is no parameter " + NotationException.quote(name) + "; 'robusta spsa' lists them"));
    }

    private static String row(Tunable tunable) {
        double step = Math.max(LEAST_STEP, (tunable.max() - tunable.min()) / STEPS_PER_RANGE);
        return String.format(
                Locale.ROOT,
                "%s, int, %d, %d, %d, %.2f, %s",
                tunable.name(),
                tunable.base(),
                tunable.min(),
                tunable.max(),
                step,
                FINAL_RATE);
    }
}
