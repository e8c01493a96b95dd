package robusta.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import robusta.testing.Release;

class FlagsPromiseTest {
    /** One line for each thing that a script may rely on. */
    static List<String> facts(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        String name = spec.qualifiedName();
        List<String> facts = new ArrayList<>(List.of(name));
        for (OptionSpec option : spec.options()) {
            for (String flag : option.names()) {
                describe(name + " " + flag, option, facts);
            }
        }
        for (PositionalParamSpec parameter : spec.positionalParameters()) {
            describe(name + " argument " + parameter.index().min(), parameter, facts);
        }
        command.getSubcommands().values().forEach(subcommand -> facts.addAll(facts(subcommand)));
        return facts;
    }

    private static void describe(String name, ArgSpec argument, List<String> facts) {
        String use = argument.arity().max() == 0 ? " stands alone" : " takes a value";
        facts.add(name + use);
        if (argument.isMultiValue()) {
            facts.add(name + " may be repeated");
        }
        if (!argument.splitRegex().isEmpty()) {
            facts.add(name + " is split at " + argument.splitRegex());
        }
        if (argument.type().isEnum()) {
            for (Object value : argument.type().getEnumConstants()) {
                facts.add(name + " accepts " + value.toString().toLowerCase(Locale.ROOT));
            }
        }
    }

    static List<String> required(CommandLine root) {
        return root.getSubcommands().values().stream()
                .flatMap(command -> command.getCommandSpec().options().stream()
                        .filter(OptionSpec::required)
                        .map(option -> command.getCommandSpec().qualifiedName() + " " + option.longestName()))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void everyCommandAndFlagRemains(Release release) throws IOException {
        release.assertKept(release.lines("flags.txt"), facts(RobustaCommand.commandLine()));
    }

    @ParameterizedTest
    @EnumSource
    void noOldCommandRequiresANewFlag(Release release) throws IOException {
        List<String> commands = release.lines("flags.txt");
        List<String> requiredNow = required(RobustaCommand.commandLine()).stream()
                .filter(flag -> commands.contains(flag.substring(0, flag.lastIndexOf(' '))))
                .toList();
        release.assertKept(requiredNow, release.lines("required-flags.txt"));
    }
}
