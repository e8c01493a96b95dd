package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.io.LineReader;
import robusta.training.selfplay.OpeningGenerator;
import robusta.training.selfplay.Starts;

@Command(
        name = GenfensCommand.NAME,
        description = "Print random, playable openings, in the form that OpenBench asks for.",
        footerHeading = "%nExample:%n",
        footer = "  robusta genfens 100 seed 7 book None")
final class GenfensCommand implements Callable<Integer> {
    static final String NAME = "genfens";

    /** A book's path may hold spaces, so it runs to the next option or the end. */
    private static final Pattern WORD =
            Pattern.compile("book +\"?(?<path>.+?)\"?(?= +(?:seed +-?\\d+(?!\\S)|--\\w|quit *$)| *$)|\\S+");

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "N", description = "How many openings.")
    int count;

    @Option(names = "seed", paramLabel = "S", description = "The same seed gives the same openings (default: 0).")
    long seed;

    @Option(names = "book", paramLabel = "FILE", description = "FENs to start from, one a line, or None.")
    String book = "None";

    @Mixin
    EncodingOption encoding;

    /** OpenBench sends the whole command as one argument, and then {@code quit}. Other arguments come back as they are. */
    static String[] unpack(String... args) {
        if (args.length == 0 || !args[0].startsWith(NAME + " ")) {
            return args;
        }
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(args[0]); word.find(); ) {
            if (word.group("path") == null) {
                words.add(word.group());
            } else {
                words.addAll(List.of("book", word.group("path")));
            }
        }
        words.addAll(List.of(args).subList(1, args.length));
        words.remove("quit");
        return words.toArray(String[]::new);
    }

    @Override
    public Integer call() throws IOException {
        BadInputException.requireRange("N", count, 0, Integer.MAX_VALUE);
        OpeningGenerator openings = new OpeningGenerator(starts(), seed, count);
        PrintWriter out = spec.commandLine().getOut();
        for (int i = 0; i < count; i++) {
            out.println("info string genfens " + openings.next());
        }
        return ExitCode.DONE;
    }

    private Starts starts() throws IOException {
        if (book.equals("None")) {
            return new Starts(List.of());
        }
        OpeningGenerator.prepare();
        try (LineReader lines = encoding.open(Path.of(book))) {
            return Starts.sampleOf(lines, count, seed);
        }
    }
}
