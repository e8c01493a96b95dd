package robusta.notation;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import robusta.io.LineReader;
import robusta.notation.PgnLexer.Kind;
import robusta.notation.PgnLexer.Token;

/** Streams the games of a PGN file. A game that cannot be read comes back as its text, and spoils no other. */
public final class PgnReader {
    /** In characters. */
    public static final int MAX_GAME_LENGTH = 8 << 20;

    private static final int SHARED_ELEMENTS = 16_381;
    private static final int TITLE_SAMPLE = 80;
    private static final Set<Kind> TITLE_STARTS = EnumSet.of(Kind.WORD, Kind.NUMBER, Kind.SPACE, Kind.OPEN);

    /** Not a tag that lost a quote, nor one without which the moves would be misread. */
    private static final Pattern BRACKETED_TITLE =
            Pattern.compile("(?is)\\[(?!\\h*+(?:FEN|Variant)\\b)[^\"“\\]]*+][^\"“]*+");

    private final String name;
    private final PgnLexer lexer;
    private final Movetext[] recentElements = new Movetext[SHARED_ELEMENTS];
    private Token token;
    private OpenGame game;
    private List<String> warnings = List.of();

    public PgnReader(LineReader lines) {
        this.name = lines.name();
        this.lexer = new PgnLexer(lines);
    }

    /** The bad variations that the entry last returned keeps as comments: file, line and cause. */
    public List<String> warnings() {
        return warnings;
    }

    /** The next entry, or null when there are no more. */
    public PgnEntry next() throws IOException {
        warnings = List.of();
        if (game == null) {
            String indent = "";
            for (token = token == null ? lexer.next() : token; token.isBlank(); token = lexer.next()) {
                indent = token.kind() == Kind.SPACE ? token.source() : "";
            }
            if (token.kind() == Kind.END) {
                return null;
            }
            if (token.kind() == Kind.ESCAPED_LINE || beginsTitle()) {
                return remark();
            }
            game = new OpenGame(name, token.lineNumber(), indent, new GameBuilder(recentElements));
        }
        while (!game.endsBefore(token)) {
            game.accept(token);
            token = lexer.next();
            if (game.length() > MAX_GAME_LENGTH) {
                return game.giveUp("the game is longer than 8 MiB");
            }
        }
        PgnEntry entry = game.finish();
        warnings = game.warnings();
        game = null;
        return entry;
    }

    /** Where a game could begin, a line of words is a title unless it opens with a move, or with "1." before moves. */
    private boolean beginsTitle() {
        if (token.kind() == Kind.BROKEN_TAG) {
            return BRACKETED_TITLE.matcher(token.source()).matches();
        }
        if (!TITLE_STARTS.contains(token.kind())) {
            return false;
        }
        String line = lexer.restOfLine(token, TITLE_SAMPLE);
        List<String> words = Arrays.stream(Blanks.normalise(line).split("[ .…{($,]+", -1))
                .filter(word -> !word.chars().allMatch(Character::isDigit))
                .toList();
        if (words.isEmpty()) {
            return !line.startsWith("1.");
        }
        return !San.looksLikeMove(words.get(0))
                && !(words.size() == 1 && PgnSymbols.result(words.get(0)) != null)
                && !(line.startsWith("1.") && words.stream().anyMatch(San::looksLikeMove));
    }

    private PgnEntry remark() {
        String line = lexer.restOfLine(token, Integer.MAX_VALUE);
        String text = token.kind() == Kind.ESCAPED_LINE ? token.text() : line;
        lexer.skipRestOfLine();
        token = null;
        return new PgnEntry.Remark(text.strip());
    }
}
