package robusta.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import org.apache.commons.io.output.CloseShieldWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import robusta.analysis.Analyst;
import robusta.analysis.HashKeeper;
import robusta.io.SameFile;
import robusta.io.TextInput;

/** The files in which an analysis outlasts its run: the hash table and the log. */
final class LastingOptions {
    private static final int DEFAULT_SAVE_SECONDS = 300;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--hash-file",
            paramLabel = "FILE",
            description = "Load the hash table if the file is there, and save it. --hash defaults to its size.")
    Path hashFile;

    @Option(names = "--save-every", paramLabel = "SECONDS", description = "How often to save it (default: 300).")
    Integer saveSeconds;

    @Option(names = "--log", paramLabel = "FILE", description = "Append each depth as it is finished; - is stdout.")
    Path log;

    /** {@code input} is the file that the position comes from, or null. */
    void check(Path input) throws IOException {
        if (saveSeconds != null && hashFile == null) {
            throw new BadInputException("--save-every goes with --hash-file FILE");
        }
        BadInputException.requireRange("--save-every", saveSeconds(), 1, Integer.MAX_VALUE);
        if (hashFile != null && (TextInput.isStandardStream(hashFile) || SameFile.isOutput(hashFile, Path.of("-")))) {
            throw new BadInputException("--hash-file " + hashFile + ": this is stdout; give a file of its own");
        }
        if (SameFile.isOutput(log, hashFile)) {
            throw new BadInputException("--log " + log + ": this is also the hash file; give another name");
        }
        if (!logsToStdout()) {
            Outputs.requireApart("--log", log, input);
        }
    }

    private int saveSeconds() {
        return saveSeconds == null ? DEFAULT_SAVE_SECONDS : saveSeconds;
    }

    OptionalInt savedMegabytes() throws IOException {
        return hashFile == null ? OptionalInt.empty() : HashKeeper.savedMegabytes(hashFile);
    }

    /** Closing the result saves the table for the last time. */
    Closeable keepHash(Analyst analyst) throws IOException {
        return hashFile == null
                ? () -> {}
                : HashKeeper.open(
                        analyst,
                        hashFile,
                        Duration.ofSeconds(saveSeconds()),
                        command.commandLine().getErr()::println);
    }

    boolean logsToStdout() {
        return log != null && TextInput.isStandardStream(log);
    }

    Writer openLog() throws IOException {
        if (log == null) {
            return Writer.nullWriter();
        }
        return logsToStdout()
                ? CloseShieldWriter.wrap(command.commandLine().getOut())
                : new OutputStreamWriter(Files.newOutputStream(log, CREATE, APPEND), UTF_8);
    }
}
