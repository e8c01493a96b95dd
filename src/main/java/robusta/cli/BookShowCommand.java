package robusta.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robusta.analysis.BookView;
import robusta.book.BookException;
import robusta.book.PolyglotBook;
import robusta.chess.Position;

@Command(
        name = "show",
        description = "List a position's moves in a Polyglot book, with their shares.",
        customSynopsis = "robusta book show BOOK [FEN] [--moves MOVES] [OPTIONS]",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  robusta book show book.bin", "  robusta book show book.bin --moves \"1. e4 c5\" --json"})
final class BookShowCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "BOOK", description = "The book.")
    Path book;

    @Parameters(index = "1..*", paramLabel = "FEN", description = "The position (default: the start); - is stdin.")
    List<String> fenFields = new ArrayList<>();

    @Mixin
    PositionOptions given;

    @Option(names = "--json", description = "Print one JSON object instead.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        Position position = given.playMoves(given.parse(fenFields));
        BookView view;
        try {
            view = new BookView(position, PolyglotBook.open(book).moves(position));
        } catch (BookException e) {
            throw new BadInputException(e.getMessage(), e);
        }
        (json ? List.of(view.json(given.chess960)) : view.rows())
                .forEach(spec.commandLine().getOut()::println);
        return ExitCode.DONE;
    }
}
