package robusta.notation;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.io.LineReader;

/** Cuts PGN into tokens. Their sources, joined, are the whole input, so that a bad game can be copied as it was. */
final class PgnLexer {
    enum Kind {
        /** Blanks, and what carries no meaning: a detached check sign, "e.p.". */
        SPACE,
        /** A move number, or dots in place of one. */
        NUMBER,
        LINE_END,
        TAG,
        /** A line that begins like a tag but is none. */
        BROKEN_TAG,
        /** One line's share of a comment that goes on. */
        COMMENT_PART,
        COMMENT,
        /** A line for programs to skip: it begins with a percent sign. */
        ESCAPED_LINE,
        OPEN,
        CLOSE,
        WORD,
        /** Something that spoils the game it is in. Its text is the cause. */
        FAULT,
        END
    }

    /** The name is that of a tag, and otherwise empty. */
    record Token(Kind kind, String source, String name, String text, long lineNumber) {
        boolean isBlank() {
            return kind == Kind.LINE_END || (kind == Kind.SPACE && Blanks.isBlank(source.charAt(0)));
        }
    }

    /** A line, or a piece of one that is too long. */
    private record Line(String text, long number, boolean tooLong, boolean ends) {}

    private static final int LOOKAHEAD_LINES = 1000;
    private static final int LOOKAHEAD_LENGTH = 1 << 20;
    private static final String WORD_ENDS = "{}()[;$!?*,";
    private static final Pattern TAG_START = Pattern.compile("\\[\\h*+(\\w[\\w+#=:.-]*+)\\h*+[\"“]");
    private static final Pattern FILLER = Pattern.compile("(?<number>(?!0\\.5-)\\d*+[.…]++(?: ?[.…]++)?+)|,|e\\.p\\.");
    private static final Pattern MEANINGLESS_WORD = Pattern.compile("(?!0000)\\d++|[+#]|ep");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");
    private static final Pattern GLYPH = Pattern.compile("\\$\\d*+|[!?]{1,2}|.", Pattern.DOTALL);

    private final LineReader reader;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private Line line;
    private int column;
    /** Where the open comment began, or 0. */
    private long commentLine;

    private boolean lookedAhead;

    PgnLexer(LineReader reader) {
        this.reader = reader;
    }

    Token next() throws IOException {
        if (line == null) {
            line = ahead.isEmpty() ? readLine() : ahead.remove();
            column = 0;
            if (commentLine != 0 && (line == null || commentRunsIntoNextGame())) {
                Token fault = new Token(Kind.FAULT, "", "", "the comment is never closed", commentLine);
                commentLine = 0;
                return fault;
            }
            if (line == null) {
                return new Token(Kind.END, "", "", "", reader.lineNumber());
            }
        }
        if (line.tooLong()) {
            return skipLongLine();
        }
        if (commentLine != 0) {
            return commentFrom(column);
        }
        return column == line.text().length() ? endLine(Kind.LINE_END, column, "") : token(line.text());
    }

    /** At most so much of the line, from the start of the token last returned, which must not have ended it. */
    String restOfLine(Token last, int length) {
        int start = column - last.source().length();
        return line.text().substring(start, start + Math.min(length, line.text().length() - start));
    }

    void skipRestOfLine() {
        line = null;
    }

    private Token token(String text) {
        char first = text.charAt(column);
        if (Blanks.isBlank(first)) {
            int end = Blanks.skip(text, column);
            if (first != ' ' || end > column + 1) {
                return take(Kind.SPACE, end, "");
            }
            column = end;
            return new Token(Kind.SPACE, " ", "", "", line.number());
        }
        if (first == '%' && column == 0) {
            return take(Kind.ESCAPED_LINE, text.length(), text.substring(1));
        }
        return switch (first) {
            case '[' -> tag(text);
            case ';' -> take(Kind.COMMENT, text.length(), text.substring(column + 1));
            case '{' -> commentFrom(column + 1);
            case '(' -> take(Kind.OPEN, column + 1, "");
            case ')' -> take(Kind.CLOSE, column + 1, "");
            default -> word(text);
        };
    }

    /** Moves and move numbers are most of a file, so they are told apart without patterns. */
    private Token word(String text) {
        char first = text.charAt(column);
        if (first >= 'A' && first <= 'h' && !text.startsWith("e.", column) && !text.startsWith("ep", column)) {
            String word = text.substring(column, wordEnd(text));
            column += word.length();
            return new Token(Kind.WORD, word, "", word, line.number());
        }
        int dot = column;
        while (dot < text.length() && text.charAt(dot) >= '0' && text.charAt(dot) <= '9') {
            dot++;
        }
        if (first != '0' && text.startsWith(".", dot) && !isDot(text, dot + 1) && !isDot(text, dot + 2)) {
            return take(Kind.NUMBER, dot + 1, "");
        }
        return otherWord(text);
    }

    private static boolean isDot(String text, int index) {
        return index < text.length() && (text.charAt(index) == '.' || text.charAt(index) == '…');
    }

    private int wordEnd(String text) {
        int end = column;
        while (end < text.length() && !endsWord(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean endsWord(char c) {
        boolean inPlainMove = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        return !inPlainMove && (Blanks.isBlank(c) || WORD_ENDS.indexOf(c) >= 0);
    }

    private Token otherWord(String text) {
        Matcher filler = FILLER.matcher(text).region(column, text.length());
        if (filler.lookingAt()) {
            return take(filler.group("number") == null ? Kind.SPACE : Kind.NUMBER, filler.end(), "");
        }
        int end = wordEnd(text);
        if (end == column) {
            Matcher glyph = GLYPH.matcher(text).region(column, text.length());
            end = glyph.lookingAt() ? glyph.end() : column + 1;
        }
        String word = text.substring(column, end);
        if (!MEANINGLESS_WORD.matcher(word).matches()) {
            return take(Kind.WORD, end, word);
        }
        return take(Character.isDigit(word.charAt(0)) ? Kind.NUMBER : Kind.SPACE, end, word);
    }

    /** The value ends at a quotation mark before a bracket, so that unescaped quotes and backslashes do no harm. */
    private Token tag(String text) {
        Matcher start = TAG_START.matcher(text).region(column, text.length());
        int end = start.lookingAt() ? closingQuote(text, start.end()) : -1;
        if (end < 0) {
            String rest = NotationException.quote(text.substring(column));
            boolean ownLine = Blanks.skip(text, 0) == column && !text.startsWith("[%", column);
            return ownLine
                    ? take(Kind.BROKEN_TAG, text.length(), rest + " is not a tag like [Name \"value\"]")
                    : take(Kind.FAULT, text.length(), rest + " is neither a move nor a comment");
        }
        String written = text.substring(start.end(), end);
        String value =
                written.indexOf('\\') < 0 ? written : ESCAPE.matcher(written).replaceAll("$1");
        Token token = take(Kind.TAG, Blanks.skip(text, end + 1) + 1, value);
        return new Token(Kind.TAG, token.source(), start.group(1), value, token.lineNumber());
    }

    private static int closingQuote(String text, int start) {
        int doubtful = -1;
        boolean escaped = false;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c == '"' || c == '”') && text.startsWith("]", Blanks.skip(text, i + 1))) {
                if (c == '"' && !escaped) {
                    return i;
                }
                doubtful = i;
            }
            escaped = c == '\\' && !escaped;
        }
        return doubtful;
    }

    private Token commentFrom(int start) {
        int end = line.text().indexOf('}', start);
        if (end >= 0) {
            commentLine = 0;
            return take(Kind.COMMENT, end + 1, line.text().substring(start, end));
        }
        if (commentLine == 0) {
            commentLine = line.number();
            lookedAhead = false;
        }
        return endLine(Kind.COMMENT_PART, column, line.text().substring(start) + "\n");
    }

    /** A tag in a comment is only quoted if the next brace closes the comment. Otherwise a brace was forgotten. */
    private boolean commentRunsIntoNextGame() throws IOException {
        if (lookedAhead || !TAG_START.matcher(line.text()).lookingAt()) {
            return false;
        }
        lookedAhead = true;
        char brace = firstBrace(line);
        long length = 0;
        for (var waiting = ahead.iterator(); brace == 0 && waiting.hasNext(); ) {
            Line next = waiting.next();
            length += next.text().length();
            brace = firstBrace(next);
        }
        while (brace == 0 && ahead.size() < LOOKAHEAD_LINES && length < LOOKAHEAD_LENGTH) {
            Line next = readLine();
            if (next == null) {
                break;
            }
            ahead.add(next);
            length += next.text().length();
            brace = firstBrace(next);
        }
        return brace != '}';
    }

    private static char firstBrace(Line line) {
        return (char) line.text()
                .chars()
                .filter(c -> c == '{' || c == '}')
                .findFirst()
                .orElse(0);
    }

    private Token skipLongLine() {
        Token fault =
                new Token(Kind.FAULT, line.text() + (line.ends() ? "\n" : ""), "", LineReader.TOO_LONG, line.number());
        line = null;
        commentLine = 0;
        return fault;
    }

    private Line readLine() throws IOException {
        boolean continued = reader.lineGoesOn();
        String text = reader.readPiece();
        return text == null
                ? null
                : new Line(text, reader.lineNumber(), continued || reader.lineGoesOn(), !reader.lineGoesOn());
    }

    private Token take(Kind kind, int end, String text) {
        Token token = new Token(kind, line.text().substring(column, end), "", text, line.number());
        column = end;
        return token;
    }

    private Token endLine(Kind kind, int start, String text) {
        Token token = new Token(kind, line.text().substring(start) + "\n", "", text, line.number());
        line = null;
        return token;
    }
}
