package robusta.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.notation.NotationException;
import robusta.search.params.SpsaInput;
import robusta.search.params.Tunable;

@Command(
        name = "spsa",
        description = "Print the search's parameters as input for an SPSA tune in OpenBench.",
        footerHeading = "%nExamples:%n",
        footer = {"  robusta spsa", "  robusta spsa FutilityBase FutilityMargin"})
final class SpsaCommand implements Runnable {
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
        chosen.forEach(tunable -> spec.commandLine().getOut().println(SpsaInput.row(tunable)));
    }

    private static Tunable find(String name, List<Tunable> all) {
        return all.stream()
                .filter(tunable -> tunable.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "there is no parameter " + NotationException.quote(name) + "; 'robusta spsa' lists them"));
    }
}
