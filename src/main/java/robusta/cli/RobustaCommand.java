package robusta.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import robusta.cli.terminal.Interruption;
import robusta.cli.terminal.StandardStreams;
import robusta.uci.UciSession;

/** The root of the command line. Every subcommand inherits --help and --verbose from it. */
@Command(
        name = "robusta",
        description = "A UCI chess engine. With no command, it speaks UCI on stdin and stdout.",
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
        String[] words = GenfensCommand.unpack(args);
        CommandLine commandLine =
                commandLine(neededFor(words)).setOut(StandardStreams.out()).setErr(StandardStreams.err());
        try {
            return commandLine.execute(words);
        } catch (OutOfMemoryError | StackOverflowError e) { // picocli hands only exceptions to its handler
            return Failures.report(e, commandLine);
        } finally {
            Interruption.allowExit();
        }
    }

    /** Describing a command to picocli takes time, so those that cannot be meant are left out. */
    private static List<Class<?>> neededFor(String... args) {
        for (Class<?> command : Subcommands.ALL) {
            boolean named = args.length > 0
                    && command.getAnnotation(Command.class).name().equals(args[0]);
            if (named && command != CompletionCommand.class) {
                return List.of(command);
            }
        }
        return Subcommands.ALL;
    }

    static CommandLine commandLine() {
        return commandLine(Subcommands.ALL);
    }

    private static CommandLine commandLine(List<Class<?>> subcommands) {
        CommandLine root = new CommandLine(new RobustaCommand());
        subcommands.forEach(root::addSubcommand);
        return root.setExecutionStrategy(RobustaCommand::executeAndFlush)
                .registerConverter(Path.class, RobustaCommand::path)
                .setExpandAtFiles(false) // a file's name may start with @
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, args) -> Failures.reportUsage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.report(failure, command));
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException invalid) {
            throw new CommandLine.TypeConversionException(Failures.badName(invalid));
        }
    }

    /** Help and a command's last words can meet a full disk too. */
    private static int executeAndFlush(ParseResult parsed) {
        List<CommandLine> commands = parsed.asCommandLineList();
        CommandLine command = commands.get(commands.size() - 1);
        try {
            int exitCode = new CommandLine.RunLast().execute(parsed);
            command.getOut().flush();
            return exitCode;
        } catch (UncheckedIOException e) {
            return Failures.report(e, command);
        }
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
