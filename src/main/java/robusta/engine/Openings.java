package robusta.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import robusta.book.BookException;
import robusta.book.PolyglotBook;
import robusta.chess.Move;
import robusta.search.job.Limits;

/** The engine's use of an opening book. */
final class Openings {
    /** A book move gets a glance too, since clients want a score with every move. */
    private static final int NODES_FOR_SCORE = 1000;

    private final RandomGenerator random;
    private final Consumer<String> notices;
    private boolean enabled;
    private PolyglotBook book;

    Openings(RandomGenerator random, Consumer<String> notices) {
        this.random = random;
        this.notices = notices;
    }

    void setEnabled(boolean on) {
        enabled = on;
    }

    void setFile(Path file) {
        try {
            book = file == null ? null : PolyglotBook.open(file);
        } catch (BookException unusable) {
            throw new OptionException(unusable.getMessage(), unusable);
        }
    }

    /** The request narrowed to a move from the book, if one is to be played. */
    Optional<Request> consult(Request request) {
        int move = enabled && book != null && !request.isAnalysis() ? choose(request) : Move.NONE;
        if (move == Move.NONE) {
            return Optional.empty();
        }
        notices.accept("book move");
        Limits glance = request.limits().withSoftNodes(NODES_FOR_SCORE);
        return Optional.of(request.withMoves(List.of(move), 1).withLimits(glance));
    }

    private int choose(Request request) {
        try {
            return book.choose(request.position(), random);
        } catch (BookException damaged) {
            notices.accept(damaged.getMessage() + "; playing on without it");
            book = null;
            return Move.NONE;
        }
    }
}
