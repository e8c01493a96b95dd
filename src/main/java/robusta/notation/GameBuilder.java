package robusta.notation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import robusta.chess.Move;
import robusta.chess.Position;

/** Puts a game together from its tokens, checking each move. What is wrong throws a {@link NotationException}. */
final class GameBuilder {
    static final int MAX_DEPTH = 200;

    /** Sharing costs a cache miss an element, which a game of ordinary length would not repay. */
    private static final int UNSHARED_ELEMENTS = 1000;

    private static final int LONGEST_GLYPH = 3;
    private static final Pattern PAWN_ON_LAST_RANK = Pattern.compile("[a-h][-x:a-h1-8]*[18]");

    /** Only ever copied. Reading its FEN for each game would take as long as reading the moves. */
    private static final Position USUAL_START = Fen.parse(Fen.START);

    private record OpenLine(Replay replay, List<Movetext> elements) {}

    private final List<PgnGame.Tag> tags = new ArrayList<>();
    private final Deque<OpenLine> openLines = new ArrayDeque<>();
    /** Equal elements share one object, so that the largest game allowed fits a small heap. */
    private final Movetext[] recent;

    private final List<Movetext> mainLine = new ArrayList<>();
    private String result;
    private String taggedResult;
    private String forfeit;
    private int forfeitIndex;
    private int elementCount;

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

    /** A move, a glyph or a result. {@code numbered} says that a move number came just before it. */
    void word(String word, boolean numbered) {
        resume();
        int plainMove = openLines.isEmpty()
                ? Move.NONE
                : PlainSan.find(currentLine().replay().position(), word);
        if (plainMove != Move.NONE) {
            play(plainMove); // nearly every word is one, so nothing else is asked first
        } else if (!numbered && openLines.size() <= 1 && mayBeForfeit(word)) {
            forfeit = word;
            forfeitIndex = mainLine.size();
        } else {
            read(word);
        }
    }

    /** Whether the last word is the game's result if nothing follows, and otherwise castling or a glyph. */
    boolean endsInForfeit() {
        return forfeit != null;
    }

    private boolean mayBeForfeit(String word) {
        boolean unplayed = openLines.isEmpty() && !tags.isEmpty() && !San.looksLikeMove(word);
        return (unplayed || word.equals(taggedResult())) && PgnSymbols.isForfeit(word);
    }

    private String taggedResult() {
        if (taggedResult == null) {
            taggedResult = PgnGame.find(tags, "Result").orElse("*").strip();
        }
        return taggedResult;
    }

    /** The game goes on, so what looked like a forfeit was none. It takes its place before the comments since. */
    void resume() {
        if (forfeit != null) {
            List<Movetext> since = mainLine.subList(forfeitIndex, mainLine.size());
            List<Movetext> comments = List.copyOf(since);
            since.clear();
            read(forfeit);
            forfeit = null;
            mainLine.addAll(comments);
        }
    }

    private void read(String word) {
        String ending = PgnSymbols.result(word);
        Movetext.Nag glyph = PgnSymbols.glyph(word);
        if (ending != null && openLines.size() > 1) {
            comment(word); // a quoted game's result, which other programs refuse in a variation
        } else if (ending != null) {
            result = ending;
        } else if (glyph != null) {
            add(glyph);
        } else {
            try {
                play(word);
            } catch (NotationException refusal) {
                playWithJoinedGlyph(word, refusal);
            }
        }
    }

    private void play(String word) {
        play(San.parse(currentLine().replay().position(), word));
    }

    private void play(int move) {
        currentLine().replay().play(move);
        add(new Movetext.Play(move));
    }

    /** As in {@code g3D}, {@code Nf3N} or {@code Qh5+-}. On the last rank, a letter would be the pawn's new piece. */
    private void playWithJoinedGlyph(String word, NotationException refusal) {
        for (int cut = Math.max(1, word.length() - LONGEST_GLYPH); cut < word.length(); cut++) {
            String move = word.substring(0, cut);
            Movetext.Nag glyph = PgnSymbols.glyph(word.substring(cut));
            if (glyph != null
                    && San.looksLikeMove(move)
                    && !PAWN_ON_LAST_RANK.matcher(move).matches()) {
                play(move);
                add(glyph);
                return;
            }
        }
        throw refusal;
    }

    /** Whether the line in hand has a move that a variation could replace. */
    boolean hasMoved() {
        return currentLine().replay().hasMoved();
    }

    void openVariation() {
        if (openLines.size() > MAX_DEPTH) {
            throw new NotationException("variations are nested more than " + MAX_DEPTH + " deep");
        }
        openLines.push(new OpenLine(currentLine().replay().branch(), new ArrayList<>()));
    }

    /** Forgets the variation in hand. */
    void abandonVariation() {
        openLines.pop();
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
        if (tags.isEmpty() && result == null && mainLine.stream().allMatch(Movetext.Comment.class::isInstance)) {
            return new PgnEntry.Remark(String.join(
                    "\n",
                    mainLine.stream()
                            .map(comment -> ((Movetext.Comment) comment).text())
                            .toList()));
        }
        return new PgnGame(List.copyOf(tags), List.copyOf(mainLine), result != null ? result : impliedResult());
    }

    private String impliedResult() {
        if (forfeit != null) {
            return forfeit;
        }
        String tagged = taggedResult();
        return PgnSymbols.isForfeit(tagged) ? tagged : Objects.requireNonNullElse(PgnSymbols.result(tagged), "*");
    }

    private void add(Movetext element) {
        List<Movetext> line = openLines.isEmpty() ? mainLine : openLines.peek().elements();
        line.add(++elementCount > UNSHARED_ELEMENTS ? shared(element) : element);
    }

    private Movetext shared(Movetext element) {
        int slot = Math.floorMod(element.hashCode(), recent.length);
        if (!element.equals(recent[slot])) {
            recent[slot] = element;
        }
        return recent[slot];
    }

    private OpenLine currentLine() {
        if (openLines.isEmpty()) {
            boolean usual = PgnGame.find(tags, "FEN").isEmpty()
                    && PgnGame.find(tags, "Variant").isEmpty();
            openLines.push(new OpenLine(new Replay(usual ? USUAL_START : PgnGame.start(tags)), mainLine));
        }
        return openLines.peek();
    }
}
