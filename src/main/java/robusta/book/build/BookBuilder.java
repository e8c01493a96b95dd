package robusta.book.build;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.book.PolyglotBook;
import robusta.book.PolyglotKey;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.notation.Fen;
import robusta.notation.Movetext;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;

/** Reads any number of games in little memory, and then writes the Polyglot book of their main lines. */
public final class BookBuilder implements Closeable {
    public interface Listener {
        /** A game was skipped. The problem names the file, the line and the cause. */
        void onUnreadable(String problem);

        /** Comes after every few thousand games. */
        void onProgress(long gamesRead);
    }

    private static final int PROGRESS_GAMES = 5000;
    private static final Pattern RATING = Pattern.compile("\\h*+(\\d{1,4})(?!\\d)");

    private final Recipe recipe;
    private final Listener listener;
    private final Sightings sightings;
    private final Position usualStart = Fen.parse(Fen.START);
    private final Position position = new Position();

    // The game's moves so far, by ply.
    private long[] keys = new long[64];
    private int[] moves = new int[64];

    private long games;
    private long leftOut;
    private long unreadable;

    /** The scratch folder must have room for 11 bytes for each ply that counts. */
    public BookBuilder(Recipe recipe, Path scratchFolder, Listener listener) {
        this.recipe = recipe;
        this.listener = listener;
        this.sightings = new Sightings(scratchFolder);
    }

    public void read(LineReader pgn) throws IOException {
        PgnReader reader = new PgnReader(pgn);
        for (PgnEntry entry = reader.next(); entry != null; entry = reader.next()) {
            if (entry instanceof PgnGame game) {
                consider(game);
                if ((games + leftOut) % PROGRESS_GAMES == 0) {
                    listener.onProgress(games + leftOut + unreadable);
                }
            } else if (entry instanceof PgnEntry.Unreadable bad
                    && !bad.problem().isEmpty()) {
                unreadable++;
                listener.onUnreadable(bad.problem());
            }
        }
    }

    private void consider(PgnGame game) throws IOException {
        OptionalInt only = recipe.player() == null
                ? OptionalInt.empty()
                : recipe.player()
                        .apply(game.tag("White").orElse(""), game.tag("Black").orElse(""));
        if ((recipe.player() != null && only.isEmpty()) || !isStrong(game, "WhiteElo") || !isStrong(game, "BlackElo")) {
            leftOut++;
        } else {
            games++;
            addMoves(game, only);
        }
    }

    private boolean isStrong(PgnGame game, String ratingTag) {
        if (recipe.minElo() == 0) {
            return true;
        }
        Matcher rating = RATING.matcher(game.tag(ratingTag).orElse(""));
        return rating.lookingAt() && Integer.parseInt(rating.group(1)) >= recipe.minElo();
    }

    private void addMoves(PgnGame game, OptionalInt onlyColour) throws IOException {
        position.copyFrom(game.tag("FEN").isPresent() ? game.start() : usualStart);
        long key = PolyglotKey.of(position);
        for (Movetext element : game.movetext()) {
            if (element instanceof Movetext.Play play) {
                if (play.move() == Move.NONE || position.pliesMade() == recipe.maxPly()) {
                    return; // what follows a null move is analysis, not play
                }
                int mover = position.sideToMove();
                if (noteMove(key, play.move()) && onlyColour.orElse(mover) == mover) {
                    sightings.add(key, PolyglotBook.encode(play.move()), points(game, mover));
                }
                long pawns = position.pieces(mover, Piece.PAWN);
                position.make(play.move());
                key = PolyglotKey.afterMove(position, pawns);
            }
        }
    }

    /** Returns whether the move is new to this game: players who repeat themselves do not make more games. */
    private boolean noteMove(long key, int move) {
        int ply = position.pliesMade();
        if (ply == keys.length) {
            keys = Arrays.copyOf(keys, 2 * ply);
            moves = Arrays.copyOf(moves, 2 * ply);
        }
        keys[ply] = key;
        moves[ply] = move;
        for (int earlier = ply - 4; earlier >= Math.max(0, ply - position.halfmoveClock()); earlier -= 2) {
            if (keys[earlier] == key && moves[earlier] == move) {
                return false;
            }
        }
        return true;
    }

    private int points(PgnGame game, int mover) {
        if (recipe.weight() == Recipe.Weight.GAMES) {
            return 1;
        }
        int white = game.result().equals("1-0") ? 2 : game.result().equals("0-1") ? 0 : 1;
        return mover == Colour.WHITE ? white : 2 - white;
    }

    /** Writes the book of all the games read so far. */
    public Summary write(OutputStream out) throws IOException {
        EntryWriter entries = new EntryWriter(out, recipe.minGames());
        MoveCounts counts = new MoveCounts();
        for (int share = 0; share < Sightings.SHARES; share++) {
            counts.clear();
            sightings.count(share, counts);
            entries.write(counts);
        }
        return entries.summary(games, leftOut, unreadable);
    }

    @Override
    public void close() throws IOException {
        sightings.close();
    }
}
