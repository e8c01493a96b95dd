package robusta.cli;

import java.util.List;

/** The commands, in the order of {@code --help}. */
final class Subcommands {
    static final List<Class<?>> ALL = List.of(
            BenchCommand.class,
            PerftCommand.class,
            EpdCommand.class,
            PlayCommand.class,
            AnalyseCommand.class,
            AnnotateCommand.class,
            SolveCommand.class,
            BookCommand.class,
            LabCommand.class,
            DatagenCommand.class,
            TrainCommand.class,
            GenfensCommand.class,
            SpsaCommand.class,
            CompletionCommand.class);

    private Subcommands() {}
}
