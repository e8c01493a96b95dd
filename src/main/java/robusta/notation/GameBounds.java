package robusta.notation;

import java.util.HashSet;
import java.util.Set;
import robusta.notation.PgnLexer.Kind;
import robusta.notation.PgnLexer.Token;

/** Follows a game's tokens, whether or not they make sense, to find where it ends. */
final class GameBounds {
    /** Tags that no game has twice. Programs do repeat others, such as Date or Annotator. */
    private static final Set<String> IDENTIFYING_TAGS = Set.of("Event", "White", "Black");

    private static final int MAX_TAG_NAMES = 1000;

    private final Set<String> tagNames = new HashSet<>();
    private String firstTag;
    private String lastTag;
    private long lastLine;
    private int depth;
    private boolean hasMoves;
    private boolean hasResult;

    /** Of the main line, but no more than two are counted. */
    private int plies;

    /** {@code mayBeOver} says that the last word is the result if nothing follows it. */
    boolean endsBefore(Token next, boolean mayBeOver) {
        if (next.isBlank() || lastLine == 0) {
            return false;
        }
        boolean afterGap = next.lineNumber() > lastLine + 1;
        boolean over = hasResult || (mayBeOver && afterGap && next.kind() != Kind.NUMBER);
        return switch (next.kind()) {
            case TAG -> hasMoves || firstTag == null || beginsOtherTags(next.name(), afterGap);
            case BROKEN_TAG -> hasMoves;
            case COMMENT, COMMENT_PART -> over && afterGap;
            case FAULT -> over && !next.source().isEmpty();
            case NUMBER -> over || (isMoveOne(next) && (plies > 1 || mayBeOver || (plies == 1 && afterGap)));
            default -> over;
        };
    }

    private boolean beginsOtherTags(String name, boolean afterGap) {
        boolean identifying = name.equals(firstTag) || IDENTIFYING_TAGS.contains(name);
        return tagNames.contains(name) && (afterGap || (identifying && !name.equals(lastTag)));
    }

    private boolean isMoveOne(Token number) {
        return depth == 0 && (number.source().equals("1.") || number.source().equals("1"));
    }

    void follow(Token next) {
        lastLine = Math.max(lastLine, next.lineNumber());
        switch (next.kind()) {
            case TAG, BROKEN_TAG -> {
                lastTag = next.name();
                firstTag = firstTag == null ? lastTag : firstTag;
                if (tagNames.size() < MAX_TAG_NAMES) {
                    tagNames.add(lastTag);
                }
            }
            case OPEN -> depth++;
            case CLOSE -> depth = Math.max(0, depth - 1);
            case WORD -> {
                hasMoves = true;
                hasResult = depth == 0 && PgnSymbols.result(next.text()) != null;
                plies += depth == 0 && plies < 2 && San.looksLikeMove(next.text()) ? 1 : 0;
            }
            case FAULT -> hasMoves = true;
            default -> {}
        }
    }

    /** How many variations are open. */
    int depth() {
        return depth;
    }

    long lastLine() {
        return lastLine;
    }
}
