package robusta.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import robusta.uci.UciSession;

/** The root of the command line. Every subcommand inherits --help and --verbose from it. */
@Command(
        name = "robusta",
        description = "A UCI chess engine. With no command, it speaks UCI on stdin and stdout.",
        subcommands = {
            BenchCommand.class,
            PerftCommand.class,
            EpdCommand.class,
            AnalyseCommand.class,
            AnnotateCommand.class,
            LabCommand.class,
            DatagenCommand.class,
            TrainCommand.class,
            GenfensCommand.class,
            SpsaCommand.class,
            CompletionCommand.class,
        },
        versionProvider = RobustaCommand.Version.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta                 the engine, for a chess GUI or a match runner",
            "  robusta perft 6         count the legal lines of six plies",
            "  robusta COMMAND --help  a command's options, with an example",
        })
final class RobustaCommand implements Runnable {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    /** Runs one command line, and returns its exit code. */
    static int run(String... args) {
        CommandLine commandLine = commandLine();
        // Whatever the locale: a PGN sent to a file must keep its players' names.
        commandLine.setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
        try {
            return commandLine.execute(GenfensCommand.unpack(args));
        } catch (OutOfMemoryError | StackOverflowError e) { // picocli hands only exceptions to its handler
            return Failures.report(e, commandLine);
        }
    }

    static CommandLine commandLine() {
        return new CommandLine(new RobustaCommand())
                .setExpandAtFiles(false) // a file's name may start with @
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, args) -> Failures.reportUsage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.report(failure, command));
    }

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Log details to stderr.")
    void setVerbose(boolean verbose) {
        if (verbose) {
            Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
            root.setLevel(Level.DEBUG);
            root.debug("{} on Java {}", UciSession.engineName(), Runtime.version());
        }
    }

    @Override
    public void run() {
        UciSession.runOnStandardStreams();
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {UciSession.engineName()};
        }
    }
}
