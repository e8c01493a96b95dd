package robusta.notation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** Puts a game together from its tokens, checking each move. What is wrong throws a {@link NotationException}. */
final class GameBuilder {
    static final int MAX_DEPTH = 200;

    private record OpenLine(Replay replay, List<Movetext> elements) {}

    private final List<PgnGame.Tag> tags = new ArrayList<>();
    private final Deque<OpenLine> openLines = new ArrayDeque<>();
    /** Equal elements share one object, so that the largest game allowed fits a small heap. */
    private final Movetext[] recent;

    private final List<Movetext> mainLine = new ArrayList<>();
    private String result;

    GameBuilder(Movetext[] recent) {
        this.recent = recent;
    }

    void tag(PgnGame.Tag tag) {
        if (tag.name().equalsIgnoreCase("FEN") || tag.name().equalsIgnoreCase("Variant")) {
            PgnGame.start(List.of(tag)); // so that a fault is reported on the tag's own line
        }
        tags.add(tag);
    }

    void comment(String text) {
        add(new Movetext.Comment(text.strip()));
    }

    /** A move, a glyph or a result. */
    void word(String word) {
        String ending = PgnSymbols.result(word);
        Movetext.Nag glyph = PgnSymbols.glyph(word);
        if (ending != null && openLines.size() > 1) {
            comment(word); // a quoted game's result, which other programs refuse in a variation
        } else if (ending != null) {
            result = ending;
        } else if (glyph != null) {
            add(glyph);
        } else {
            Replay replay = currentLine().replay();
            int move = San.parse(replay.position(), word);
            replay.play(move);
            add(new Movetext.Play(move));
        }
    }

    void openVariation() {
        Replay replay = currentLine().replay();
        if (!replay.hasMoved()) {
            throw new NotationException("a variation begins before any move that it could replace");
        }
        if (openLines.size() > MAX_DEPTH) {
            throw new NotationException("variations are nested more than " + MAX_DEPTH + " deep");
        }
        openLines.push(new OpenLine(replay.branch(), new ArrayList<>()));
    }

    void closeVariation() {
        if (openLines.size() <= 1) {
            throw new NotationException("')' closes no variation");
        }
        List<Movetext> line = List.copyOf(openLines.pop().elements());
        if (line.stream().anyMatch(Movetext.Variation.class::isInstance)) { // too deep to compare quickly
            currentLine().elements().add(new Movetext.Variation(line));
        } else {
            add(new Movetext.Variation(line));
        }
    }

    /** The game; or a remark, if there were only comments. */
    PgnEntry build() {
        if (openLines.size() > 1) {
            throw new NotationException("a variation is never closed");
        }
        if (tags.isEmpty() && result == null && mainLine.stream().allMatch(Movetext.Comment.class::isInstance)) {
            return new PgnEntry.Remark(String.join(
                    "\n",
                    mainLine.stream()
                            .map(comment -> ((Movetext.Comment) comment).text())
                            .toList()));
        }
        String tagged = PgnGame.find(tags, "Result").map(PgnSymbols::result).orElse("*");
        return new PgnGame(List.copyOf(tags), List.copyOf(mainLine), Objects.requireNonNullElse(result, tagged));
    }

    private void add(Movetext element) {
        int slot = Math.floorMod(element.hashCode(), recent.length);
        if (!element.equals(recent[slot])) {
            recent[slot] = element;
        }
        (openLines.isEmpty() ? mainLine : openLines.peek().elements()).add(recent[slot]);
    }

    private OpenLine currentLine() {
        if (openLines.isEmpty()) {
            openLines.push(new OpenLine(new Replay(PgnGame.start(tags)), mainLine));
        }
        return openLines.peek();
    }
}
