package robusta.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import picocli.CommandLine;
import robusta.testing.CommandResult;

/** Runs a command line in this JVM, and captures what it prints through picocli's writers. */
final class Commands {
    private Commands() {}

    static CommandResult run(String... args) {
        return run(RobustaCommand.commandLine(), args);
    }

    static CommandResult run(CommandLine commandLine, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = commandLine
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
        return new CommandResult(exitCode, out.toString(), err.toString());
    }
}
