package robusta.notation;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import robusta.io.LineReader;
import robusta.notation.PgnLexer.Kind;
import robusta.notation.PgnLexer.Token;

/** Streams the games of a PGN file. A game that cannot be read comes back as its text, and spoils no other. */
public final class PgnReader {
    /** In characters. */
    public static final int MAX_GAME_LENGTH = 8 << 20;

    private static final int SHARED_ELEMENTS = 16_381;
    private static final int TITLE_SAMPLE = 80;

    private final String name;
    private final PgnLexer lexer;
    private final Movetext[] recentElements = new Movetext[SHARED_ELEMENTS];
    private Token token;
    private OpenGame game;

    public PgnReader(LineReader lines) {
        this.name = lines.name();
        this.lexer = new PgnLexer(lines);
    }

    /** The next entry, or null when there are no more. */
    public PgnEntry next() throws IOException {
        if (game == null) {
            String indent = "";
            for (token = token == null ? lexer.next() : token; isBlank(token); token = lexer.next()) {
                indent = token.kind() == Kind.SPACE ? token.source() : "";
            }
            if (token.kind() == Kind.END) {
                return null;
            }
            if (token.kind() == Kind.ESCAPED_LINE || beginsTitle()) {
                return remark();
            }
            game = new OpenGame(token.lineNumber());
            game.text.append(indent);
        }
        while (!game.endsBefore(token)) {
            game.accept(token);
            token = lexer.next();
            if (game.text.length() > MAX_GAME_LENGTH) {
                game.fail(game.firstLine, "the game is longer than 8 MiB");
                return game.unreadable(false);
            }
        }
        PgnEntry entry = game.finish();
        game = null;
        return entry;
    }

    private static boolean isBlank(Token token) {
        return token.kind() == Kind.LINE_END
                || (token.kind() == Kind.SPACE && Blanks.isBlank(token.source().charAt(0)));
    }

    /** Where a game could begin, a line of words is a title unless it opens with a move, or with "1." before moves. */
    private boolean beginsTitle() {
        if (token.kind() != Kind.WORD && token.kind() != Kind.SPACE && token.kind() != Kind.OPEN) {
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

    /** The game being read. Once it has failed, it still follows its tokens to find where it ends. */
    private final class OpenGame {
        private final long firstLine;
        private final StringBuilder text = new StringBuilder();
        private final StringBuilder comment = new StringBuilder();
        private final Set<String> tagNames = new HashSet<>();
        private GameBuilder builder = new GameBuilder(recentElements);
        private String problem = "";
        private long lastLine;
        private boolean hasTags;
        private boolean hasResult;
        private int depth;
        private boolean hasMoves;

        OpenGame(long firstLine) {
            this.firstLine = firstLine;
        }

        boolean endsBefore(Token next) {
            if (next.kind() == Kind.END) {
                return true;
            }
            if (isBlank(next) || lastLine == 0 || !comment.isEmpty()) {
                return false;
            }
            boolean afterGap = next.lineNumber() > lastLine + 1;
            return switch (next.kind()) {
                case TAG -> hasMoves || !hasTags || (afterGap && tagNames.contains(next.name()));
                case BROKEN_TAG -> hasMoves;
                case COMMENT, COMMENT_PART -> hasResult && afterGap;
                case FAULT -> hasResult && !next.source().isEmpty();
                default -> hasResult;
            };
        }

        void accept(Token next) {
            text.append(next.source());
            if (isBlank(next)) {
                return;
            }
            lastLine = Math.max(lastLine, next.lineNumber());
            follow(next);
            try {
                if (builder != null) {
                    build(next);
                }
            } catch (NotationException e) {
                fail(next.lineNumber(), e.getMessage());
            }
        }

        private void follow(Token next) {
            switch (next.kind()) {
                case TAG, BROKEN_TAG -> {
                    hasTags = true;
                    if (builder != null) {
                        tagNames.add(next.name());
                    }
                }
                case OPEN -> depth++;
                case CLOSE -> depth = Math.max(0, depth - 1);
                case WORD -> {
                    hasMoves = true;
                    hasResult = depth == 0 && PgnSymbols.result(next.text()) != null;
                }
                case FAULT -> hasMoves = true;
                default -> {}
            }
        }

        private void build(Token next) {
            switch (next.kind()) {
                case TAG -> builder.tag(new PgnGame.Tag(next.name(), next.text()));
                case COMMENT_PART -> comment.append(next.text());
                case COMMENT, ESCAPED_LINE -> {
                    builder.comment(comment.append(next.text()).toString());
                    comment.setLength(0);
                }
                case OPEN -> builder.openVariation();
                case CLOSE -> builder.closeVariation();
                case WORD -> builder.word(next.text());
                case BROKEN_TAG, FAULT -> throw new NotationException(next.text());
                default -> {}
            }
        }

        void fail(long lineNumber, String cause) {
            if (builder != null) {
                builder = null;
                comment.setLength(0);
                problem = name + ":" + lineNumber + ": " + cause;
            }
        }

        PgnEntry finish() {
            try {
                if (builder != null) {
                    return builder.build();
                }
            } catch (NotationException e) {
                fail(lastLine, e.getMessage());
            }
            return unreadable(true);
        }

        PgnEntry unreadable(boolean last) {
            PgnEntry part = new PgnEntry.Unreadable(text.toString(), problem, last);
            text.setLength(0);
            problem = "";
            return part;
        }
    }
}
