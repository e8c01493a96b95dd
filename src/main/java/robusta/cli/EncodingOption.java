package robusta.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;
import robusta.cli.terminal.PatientInput;
import robusta.io.LineReader;
import robusta.io.TextInput;

/** {@code --encoding}, and how a command opens the text files that it is given. */
final class EncodingOption {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = Names.class,
            description = "The input's encoding, such as windows-1250 (default: detected).")
    Charset encoding;

    /** Opens a file or {@code -}, unless stdout leads into it. A doubt about its encoding goes to stderr. */
    LineReader open(Path path) throws IOException {
        Outputs.requireStdoutApart(path);
        return input().open(path);
    }

    /** As {@link #open(Path)}, for a command that Ctrl-C must be able to stop while a pipe is silent. */
    LineReader open(Path path, BooleanSupplier stopped) throws IOException {
        return open(path, stopped, command.commandLine().getErr()::println);
    }

    /** As {@link #open(Path, BooleanSupplier)}, for a command whose messages must get past a progress bar. */
    LineReader open(Path path, BooleanSupplier stopped, Consumer<String> doubts) throws IOException {
        Outputs.requireStdoutApart(path);
        return PatientInput.open(path, new TextInput(encoding, doubts), stopped);
    }

    /** For code outside the command line that opens files itself. */
    TextInput input() {
        return new TextInput(encoding, command.commandLine().getErr()::println);
    }

    static final class Names implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name.strip());
            } catch (IllegalArgumentException unknown) {
                throw new TypeConversionException("'" + name + "' is not a known encoding. Common ones are UTF-8,"
                        + " UTF-16LE, windows-1250, windows-1251, windows-1252, ISO-8859-2, KOI8-R and IBM437");
            }
        }
    }
}
