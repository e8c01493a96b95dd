package robusta.book;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;

/** A Polyglot opening book. It keeps no file open between look-ups, so it is thread-safe and needs no closing. */
public final class PolyglotBook {
    /** A legal move, and how often to play it relative to the others. */
    public record WeightedMove(int move, int weight) {}

    private final Path path;

    private PolyglotBook(Path path) {
        this.path = path;
    }

    /** Checks that the file looks like a book. An empty file is an empty book. */
    public static PolyglotBook open(Path path) throws BookException {
        if (!Files.isRegularFile(path)) {
            throw new BookException(path, Files.exists(path) ? "it is not a file" : "there is no such file");
        }
        try (BookFile file = new BookFile(path)) {
            file.checkOrder();
        } catch (IOException e) {
            throw unreadable(path, e);
        }
        return new PolyglotBook(path);
    }

    /** The book's moves in file order, without those that are illegal or have weight 0. */
    public List<WeightedMove> moves(Position position) throws BookException {
        int[] legalMoves = MoveGenerator.legalMoves(position);
        List<WeightedMove> moves = new ArrayList<>();
        try (BookFile file = new BookFile(path)) {
            for (BookFile.Entry entry : file.entries(PolyglotKey.of(position))) {
                int move = decode(entry.move(), legalMoves);
                if (move != Move.NONE && entry.weight() > 0) {
                    moves.add(new WeightedMove(move, entry.weight()));
                }
            }
        } catch (IOException e) {
            throw unreadable(path, e);
        }
        return moves;
    }

    /** A legal move, drawn in proportion to its weight, or {@link Move#NONE} when out of book. */
    public int choose(Position position, RandomGenerator random) throws BookException {
        List<WeightedMove> moves = moves(position);
        int total = moves.stream().mapToInt(WeightedMove::weight).sum();
        int ticket = total == 0 ? 0 : random.nextInt(total);
        for (WeightedMove candidate : moves) {
            ticket -= candidate.weight();
            if (ticket < 0) {
                return candidate.move();
            }
        }
        return Move.NONE;
    }

    private static int decode(int code, int[] legalMoves) {
        int oldStyleCastling = Move.NONE;
        for (int move : legalMoves) {
            if (code == encode(move)) {
                return move;
            }
            // Old books give the king's own target. In Chess960 that can also be a plain king move, which comes first.
            if (Move.isCastling(move) && code == encode(move, Move.castledKing(move))) {
                oldStyleCastling = move;
            }
        }
        return oldStyleCastling;
    }

    /** A move as a book stores it. */
    public static int encode(int move) {
        return encode(move, Move.to(move));
    }

    /** Polyglot numbers promotions from knight = 1 to queen = 4, as our piece types are numbered. */
    private static int encode(int move, int target) {
        return target | (Move.from(move) << 6) | (Move.isPromotion(move) ? Move.promotionType(move) << 12 : 0);
    }

    private static BookException unreadable(Path path, IOException cause) {
        return new BookException(path, "it cannot be read (" + cause + ")");
    }
}
