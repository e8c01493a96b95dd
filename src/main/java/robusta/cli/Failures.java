package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import robusta.engine.Heap;
import robusta.lab.LabException;

/** Turns whatever stopped a command into a message on stderr and an exit code. Only --verbose shows a stack trace. */
final class Failures {
    private Failures() {}

    static int reportUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        PrintWriter err = command.getErr();
        err.println(name + ": " + mistake.getMessage());
        UnmatchedArgumentException.printSuggestions(mistake, err);
        err.println("Try '" + name + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    static int report(Throwable failure, CommandLine command) {
        command.getErr().println(command.getCommandSpec().qualifiedName() + ": " + describe(failure));
        LoggerFactory.getLogger(Failures.class).debug("The command stopped here", failure);
        return ExitCode.BAD_INPUT;
    }

    static String badName(InvalidPathException invalid) {
        String cause = invalid.getReason().contains("unmappable")
                ? "the locale has no such letters; set LC_ALL=C.UTF-8"
                : invalid.getReason();
        return "'" + invalid.getInput() + "' cannot name a file: " + cause;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof UncheckedIOException || failure instanceof CompletionException) {
            return describe(failure.getCause());
        }
        if (failure instanceof NoSuchFileException missing && missing.getReason() == null) {
            return missing.getFile() + ": no such file or folder";
        }
        if (failure instanceof AccessDeniedException denied && denied.getReason() == null) {
            return denied.getFile() + ": permission denied";
        }
        if (failure instanceof BadInputException || failure instanceof LabException || failure instanceof IOException) {
            return failure.getMessage();
        }
        if (failure instanceof InvalidPathException invalid) {
            return badName(invalid);
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory: ask for less (--hash, --threads), or " + Heap.howToRaise();
        }
        return "internal error: " + failure + " (--verbose shows where)";
    }
}
