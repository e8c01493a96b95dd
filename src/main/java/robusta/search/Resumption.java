package robusta.search;

import java.util.List;
import robusta.chess.Position;
import robusta.score.Bound;
import robusta.search.hash.Bookmarks;
import robusta.search.hash.Bookmarks.SavedLine;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchSpec;

/** Lets an analysis go on from the last depth that a run before it finished and saved. */
final class Resumption {
    /** Any odd number with well-mixed bits. Saved bookmarks depend on it. */
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final Bookmarks bookmarks;
    private final boolean isAnalysis;
    private final long question;
    private final List<SavedLine> saved;
    private final int firstDepth;

    Resumption(SearchSpec spec, Position root, Bookmarks bookmarks) {
        Limits limits = spec.limits();
        this.bookmarks = bookmarks;
        // A game paces itself by its iterations, so it needs the shallow ones too.
        isAnalysis = limits.clock() == null && limits.softNodes() == Limits.UNLIMITED;
        question = isAnalysis ? question(spec, root) : 0;
        saved = isAnalysis ? bookmarks.toResume(question) : List.of();
        firstDepth = saved.isEmpty() ? 1 : Math.min(saved.get(0).depth(), limits.depth());
    }

    /** A key of the position, what could make it a draw, the moves to choose from and the number of lines. */
    private static long question(SearchSpec spec, Position root) {
        long key = (root.key() * MIXER + root.halfmoveClock()) * MIXER + spec.lineCount();
        Position game = hasPast(root) ? root.copy() : root; // a copy takes 32 KB
        while (hasPast(game)) {
            game.unmake();
            key = key * MIXER + game.key();
        }
        for (int move : spec.rootMoveArray()) {
            key += Long.rotateLeft(move * MIXER, 32) * MIXER; // a sum, since their order means nothing
        }
        return key;
    }

    private static boolean hasPast(Position game) {
        return game.halfmoveClock() > 0 && game.pliesMade() > 0;
    }

    int firstDepth() {
        return firstDepth;
    }

    /** Hands over the saved lines, if they stand for this iteration. Deeper ones pass for the depth asked for. */
    boolean replays(int depth, Findings findings) {
        if (saved.isEmpty() || depth != firstDepth) {
            return false;
        }
        for (SavedLine line : saved) {
            findings.noteCandidate(
                    new Line(depth, line.selectiveDepth(), line.score(), Bound.EXACT, line.moves(), line.isDrawn()));
            findings.finishLine();
        }
        return true;
    }

    void noteIteration(List<Line> lines) {
        if (isAnalysis) {
            bookmarks.note(question, lines.stream().map(Resumption::toSave).toList());
        }
    }

    private static SavedLine toSave(Line line) {
        return new SavedLine(line.depth(), line.selectiveDepth(), line.score(), line.isDrawn(), line.moves());
    }
}
