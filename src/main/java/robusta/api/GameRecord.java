package robusta.api;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.Movetext;
import robusta.notation.NotationException;
import robusta.notation.PgnGame;
import robusta.notation.PgnWriter;
import robusta.notation.UciMove;

/**
 * A game as PGN holds it: tags, moves and a result. One that was read keeps its comments and variations, and writes
 * them again. Immutable. Bad input is refused with an {@link IllegalArgumentException} that names the cause.
 */
public final class GameRecord {
    private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "*");
    private static final Set<String> START_TAGS = Set.of("fen", "setup", "variant");

    private final PgnGame pgn;

    GameRecord(PgnGame pgn) {
        this.pgn = pgn;
    }

    /** A record with the seven standard tags, of which only the result is known: it is the one on the board. */
    public static GameRecord of(GameState game) {
        List<PgnGame.Tag> tags = new ArrayList<>();
        for (String name : List.of("Event", "Site", "Date", "Round", "White", "Black")) {
            tags.add(new PgnGame.Tag(name, name.equals("Date") ? "????.??.??" : "?"));
        }
        String result = game.result();
        tags.add(new PgnGame.Tag("Result", result));
        Position position = Fen.parse(game.fen(), game.chess960());
        String fen = Fen.format(position);
        boolean chess960 = game.chess960() || GameState.needsChess960(fen);
        if (chess960) {
            tags.add(new PgnGame.Tag("Variant", "Chess960"));
        }
        if (chess960 || !fen.equals(Fen.START)) {
            tags.add(new PgnGame.Tag("SetUp", "1"));
            tags.add(new PgnGame.Tag("FEN", fen));
        }
        List<Movetext> moves = new ArrayList<>();
        for (String text : game.moves()) {
            int move = UciMove.parse(position, text);
            moves.add(new Movetext.Play(move));
            position.make(move);
        }
        return new GameRecord(new PgnGame(tags, moves, result));
    }

    /** Reads a text that holds one game. {@link GameReader} reads any number. */
    public static GameRecord parse(String pgn) {
        try (GameReader reader = new GameReader("PGN", new StringReader(pgn))) {
            GameRecord game = reader.next().orElseThrow(() -> new IllegalArgumentException("the PGN holds no game"));
            if (reader.next().isPresent()) {
                throw new IllegalArgumentException("the PGN holds several games; read them with a GameReader");
            }
            return game;
        } catch (IOException notText) {
            throw new IllegalArgumentException(notText.getMessage(), notText);
        }
    }

    /** The state at the end of the main line. A line with a null move has none, and is refused. */
    public GameState game() {
        int[] moves = pgn.moves();
        if (Arrays.stream(moves).anyMatch(move -> move == Move.NONE)) {
            throw new IllegalArgumentException("the main line holds a null move");
        }
        String fen = Fen.format(pgn.start());
        boolean chess960 = pgn.tag("Variant").orElse("").contains("960") || GameState.needsChess960(fen);
        return new GameState(
                fen,
                Arrays.stream(moves)
                        .mapToObj(move -> UciMove.format(move, chess960))
                        .toList(),
                chess960);
    }

    /** The tags, in their order. */
    public Map<String, String> tags() {
        Map<String, String> tags = new LinkedHashMap<>();
        pgn.tags().forEach(tag -> tags.putIfAbsent(tag.name(), tag.value()));
        return Collections.unmodifiableMap(tags);
    }

    /** {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}; or a forfeit as it was written, such as {@code +/-}. */
    public String result() {
        return pgn.result();
    }

    /** Sets the result, for a game that ended by resignation, agreement or time. */
    public GameRecord withResult(String result) {
        return withTag("Result", result);
    }

    /** Sets or adds a tag. {@code FEN}, {@code SetUp} and {@code Variant} follow from the game, and are refused. */
    public GameRecord withTag(String name, String value) {
        if (!name.matches("[A-Za-z0-9]\\w*") || START_TAGS.contains(name.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException(NotationException.quote(name) + " is not a tag that can be set");
        }
        if (value.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("the tag " + name + " may hold no line break or control character");
        }
        boolean isResult = name.equalsIgnoreCase("Result");
        if (isResult && !RESULTS.contains(value)) {
            throw new IllegalArgumentException(
                    "a result is 1-0, 0-1, 1/2-1/2 or *, not " + NotationException.quote(value));
        }
        List<PgnGame.Tag> tags = new ArrayList<>(pgn.tags());
        tags.replaceAll(tag -> tag.name().equalsIgnoreCase(name) ? new PgnGame.Tag(tag.name(), value) : tag);
        if (pgn.tag(name).isEmpty()) {
            tags.add(new PgnGame.Tag(name, value));
        }
        return new GameRecord(new PgnGame(tags, pgn.movetext(), isResult ? value : pgn.result()));
    }

    /** The game in PGN. It ends in a blank line, so that games can be joined. */
    public String toPgn() {
        StringWriter text = new StringWriter();
        try {
            new PgnWriter(text).write(pgn);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** The same as {@link #toPgn}. */
    @Override
    public String toString() {
        return toPgn();
    }
}
