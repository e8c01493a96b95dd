package robusta.notation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import robusta.notation.PgnLexer.Kind;
import robusta.notation.PgnLexer.Token;

/** The game being read, and its text: a bad variation is kept as a comment, and a bad game comes back as it was. */
final class OpenGame {
    private static final int MAX_WARNINGS = 100;

    private final String fileName;
    private final long firstLine;
    private final GameBounds bounds = new GameBounds();
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder comment = new StringBuilder();
    private final List<String> warnings = new ArrayList<>();

    /** Where in the text each open variation begins. */
    private final Deque<Integer> variationStarts = new ArrayDeque<>();

    /** Null once the game has failed. */
    private GameBuilder builder;

    private String problem = "";
    private boolean afterNumber;

    /** The depth of the bad variation that is being passed over, or 0. */
    private int badDepth;

    OpenGame(String fileName, long firstLine, String indent, GameBuilder builder) {
        this.fileName = fileName;
        this.firstLine = firstLine;
        this.builder = builder;
        text.append(indent);
    }

    boolean endsBefore(Token next) {
        return next.kind() == Kind.END
                || (comment.isEmpty() && bounds.endsBefore(next, builder != null && builder.endsInForfeit()));
    }

    void accept(Token next) {
        text.append(next.source());
        if (next.isBlank()) {
            return;
        }
        bounds.follow(next);
        try {
            if (next.kind() == Kind.BROKEN_TAG || next.kind() == Kind.FAULT) {
                fail(next.lineNumber(), next.text());
            } else if (builder != null && badDepth > 0) {
                passOver();
            } else if (builder != null) {
                build(next);
            }
        } catch (NotationException e) {
            fail(next.lineNumber(), e.getMessage());
        }
        afterNumber = next.kind() == Kind.NUMBER;
    }

    private void build(Token next) {
        switch (next.kind()) {
            case TAG -> builder.tag(new PgnGame.Tag(next.name(), next.text()));
            case COMMENT_PART -> comment.append(next.text());
            case COMMENT, ESCAPED_LINE -> {
                builder.comment(comment.append(next.text()).toString());
                comment.setLength(0);
            }
            case OPEN -> openVariation(next);
            case CLOSE -> {
                builder.closeVariation();
                variationStarts.pop();
            }
            case WORD -> word(next);
            default -> {}
        }
    }

    private void openVariation(Token bracket) {
        builder.resume();
        variationStarts.push(text.length() - 1);
        if (builder.hasMoved()) {
            builder.openVariation();
        } else {
            spoilVariation(bracket, "a variation begins before any move that it could replace");
        }
    }

    private void word(Token word) {
        try {
            builder.word(word.text(), afterNumber);
        } catch (NotationException e) {
            if (bounds.depth() == 0) {
                throw e;
            }
            builder.abandonVariation();
            spoilVariation(word, e.getMessage());
        }
    }

    private void spoilVariation(Token at, String cause) {
        badDepth = bounds.depth();
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(fileName + ":" + at.lineNumber() + ": " + cause + " (the variation is kept as a comment)");
        }
    }

    private void passOver() {
        if (bounds.depth() < badDepth) {
            badDepth = 0;
            String variation = text.substring(variationStarts.pop());
            builder.comment(variation.replace('{', '(').replace('}', ')')); // comments do not nest
        }
    }

    private void fail(long lineNumber, String cause) {
        if (builder != null) {
            builder = null;
            comment.setLength(0);
            warnings.clear();
            problem = fileName + ":" + lineNumber + ": " + cause;
        }
    }

    /** How much text is held. */
    int length() {
        return text.length();
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Fails the game, and hands over the text so far. The rest follows in later parts. */
    PgnEntry giveUp(String cause) {
        fail(firstLine, cause);
        return unreadable(false);
    }

    PgnEntry finish() {
        if (bounds.depth() > 0) {
            fail(bounds.lastLine(), "a variation is never closed");
        }
        return builder != null ? builder.build() : unreadable(true);
    }

    private PgnEntry unreadable(boolean last) {
        PgnEntry part = new PgnEntry.Unreadable(text.toString(), problem, last);
        text.setLength(0);
        problem = "";
        return part;
    }
}
