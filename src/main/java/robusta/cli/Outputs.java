package robusta.cli;

import java.io.IOException;
import java.nio.file.Path;
import robusta.io.SameFile;

/** Refuses, before any work, an output that would destroy an input or feed it. Any path may be null, for none. */
final class Outputs {
    private Outputs() {}

    /** {@code option} is the one that named the output, such as {@code --out}. */
    static void requireApart(String option, Path output, Iterable<Path> inputs) throws IOException {
        for (Path input : inputs) {
            requireApart(option, output, input);
        }
    }

    static void requireApart(String option, Path output, Path input) throws IOException {
        if (SameFile.isInput(output, input)) {
            throw new BadInputException(option + " " + output + ": this is also the input; give another name");
        }
    }

    static void requireStdoutApart(Path input) throws IOException {
        if (SameFile.isInput(Path.of("-"), input)) {
            throw new BadInputException(input + ": stdout is redirected into this input; send it to another file");
        }
    }
}
